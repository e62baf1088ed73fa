"""Describing a room to one of the people in it, in the active language."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils.translation import gettext, gettext_noop

from game import wire
from game.avatars import BOT_AVATAR, generated_avatar
from game.engines.core import Rules, Ruleset, complete_rules, preset_of
from game.engines.core.room_rules import shuffles_seats
from game.models import ChatLine, Member, Room, Seat
from game.services import match_clock
from game.services.bot_offer import offer_to
from game.services.clocks import may_pause
from game.services.cover import grace_ends
from game.services.errors import explain, translate
from game.services.matches import why_not_start
from game.services.roster import Roster
from game.services.seats import may_take_over
from game.services.teaching import saw_hands

from .deadlines import countdown_ends, frozen_countdown, stalls_at
from .progress import Progress

NOTICES: dict[str, str] = {
    ChatLine.Notice.HOST: gettext_noop("%(name)s is now the host."),
    ChatLine.Notice.MOVED: gettext_noop("%(name)s's seat has moved to another device."),
    ChatLine.Notice.REMOVED: gettext_noop("The host removed %(name)s."),
    ChatLine.Notice.ENDED: gettext_noop("%(name)s ended the match."),
    ChatLine.Notice.TOOK_OVER: gettext_noop("%(name)s took a bot's seat."),
    ChatLine.Notice.STRUCK: gettext_noop("An admin removed a message."),
}
NOBODY = wire.You(id=0, name="", avatar="", muted=False, queued=None, host=False, saw_hands=False)


class Timing(NamedTuple):
    deadline: int | None
    frozen: int | None
    stalls_at: int | None
    ends_at: int | None
    time_left: int | None


def room(
    roster: Roster, progress: Progress | None, player_id: int | None, seat: int | None
) -> wire.Room:
    """With no `player_id`, it is for a TV."""
    room, game = roster.room, roster.room.ruleset
    host = None if room.hot_seat else roster.seat_of(room.host_id)
    rules = complete_rules(game.options, room.rules)
    preset = preset_of(game, rules)
    is_playing = room.status == Room.Status.PLAYING
    awaits_lots = room.status == Room.Status.WAITING and shuffles_seats(rules)
    obstacle = None if is_playing else why_not_start(roster)
    places = {one.player_id: place for place, one in enumerate(roster.queue(), start=1)}
    you = NOBODY if player_id is None else _you(roster, roster.members[player_id], places)
    taker = None if you.saw_hands else player_id
    offer = offer_to(roster, you.id) if seat is not None else None
    return wire.Room(
        code=room.code,
        game=room.game,
        status=str(room.status),
        seat=seat,
        host=None if host is None else host.position,
        seats=[_seat(roster, progress, one, taker) for one in roster.seats],
        you=you,
        watchers=[
            wire.Person(
                one.player_id, one.name, one.get_avatar(), one.muted, places.get(one.player_id)
            )
            for one in roster.watchers()
        ],
        screens=len(roster.screens),
        teams=[] if awaits_lots else game.teams(rules, len(roster.seats)),
        teaching=room.teaching,
        capacity=room.capacity,
        public=room.public,
        turn_seconds=room.turn_seconds,
        locked=room.locked,
        bot_seats_open=room.bot_seats_open,
        paused_by=room.paused_by or None,
        can_pause=seat is not None and is_playing and may_pause(roster, you.id),
        cannot_start=None if obstacle is None else explain(obstacle),
        bot_offer=offer and wire.BotOffer(int(offer.at.timestamp() * 1000), offer.bots),
        preset=None if preset is None else gettext(game.presets[preset].label),
        rules=rules,
        rule_list=_rule_list(game, rules, max(len(roster.seats), game.min_seats)),
    )


def timing(roster: Roster, progress: Progress) -> Timing:
    return Timing(
        deadline=_milliseconds(countdown_ends(roster, progress)),
        frozen=_length(frozen_countdown(roster, progress)),
        stalls_at=_milliseconds(stalls_at(roster, progress)),
        ends_at=_milliseconds(match_clock.ends_at(roster.room)),
        time_left=_length(match_clock.time_left(roster.room)),
    )


def chat(roster: Roster, line: ChatLine, *, past: bool) -> wire.Said | wire.Notice:
    if line.notice:
        text = notice_in_words(line)
        return wire.Notice(str(line.notice), line.name, text, line.pk, past, line.strikes)
    seat = roster.seat_of(line.player_id)
    position = None if seat is None else seat.position
    speaker = roster.members.get(line.player_id or 0)
    avatar = speaker.get_avatar() if speaker else generated_avatar(0)
    return wire.Said(line.name, avatar, line.text, line.at, line.pk, position, past, line.player_id)


def notice_in_words(line: ChatLine) -> str:
    return gettext(NOTICES[line.notice]) % {"name": line.name}


def reaction(roster: Roster, member: Member, name: wire.ReactionName) -> wire.Reaction:
    seat = roster.seat_of(member.player_id)
    return wire.Reaction(name, member.name, None if seat is None or seat.left else seat.position)


def _milliseconds(moment: datetime | None) -> int | None:
    return None if moment is None else int(moment.timestamp() * 1000)


def _length(time: timedelta | None) -> int | None:
    return None if time is None else time // timedelta(milliseconds=1)


def _you(roster: Roster, member: Member, places: dict[int, int]) -> wire.You:
    return wire.You(
        id=member.player_id,
        name=member.name,
        avatar=member.get_avatar(),
        muted=member.muted,
        queued=places.get(member.player_id),
        host=roster.room.host_id == member.player_id,
        saw_hands=saw_hands(roster, member),
    )


def _seat(
    roster: Roster, progress: Progress | None, seat: Seat, taker: int | None
) -> wire.SeatInfo:
    is_bot = seat.belongs_to_bot
    member = None if seat.player_id is None else roster.members.get(seat.player_id)
    return wire.SeatInfo(
        name=seat.name,
        avatar=_avatar(seat, member),
        bot=is_bot,
        connected=is_bot or roster.is_connected(seat),
        id=seat.player_id,
        level=seat.level or None,
        ready=progress is not None and seat.ready_for == progress.moment,
        wins=seat.wins,
        covered=seat.is_played_by_bot and not is_bot,
        resting=seat.resting,
        away_until=_milliseconds(grace_ends(roster, seat)),
        muted=member is not None and member.muted,
        can_take=taker is not None and may_take_over(roster, seat, taker),
    )


def _avatar(seat: Seat, member: Member | None) -> str:
    if seat.belongs_to_bot or member is None:
        return BOT_AVATAR
    return generated_avatar(seat.position) if seat.shared else member.get_avatar()


def _rule_list(game: Ruleset, rules: Rules, seats: int) -> list[wire.RuleInfo]:
    return [
        wire.RuleInfo(
            key=option.key,
            label=gettext(option.label),
            value=translate(option.describe(rules[option.key], seats)),
            help=gettext(option.help),
            changed=rules[option.key] != option.default,
            applies=option.applies(rules),
            group=option.group and gettext(option.group),
        )
        for option in game.options
    ]
