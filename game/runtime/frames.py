"""Describing a room to one of the people in it, in the active language."""

from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import get_language, gettext, gettext_noop
from msgspec.structs import replace

from game import wire
from game.avatars import BOT_AVATAR, generated_avatar
from game.engines.core import Rules, Ruleset, Value, complete_rules, preset_of
from game.engines.core.room_rules import shuffles_seats
from game.models import ChatLine, Member, Room, Seat
from game.services.bot_offer import offer_to
from game.services.clocks import may_pause
from game.services.cover import grace_ends
from game.services.errors import explain, translate
from game.services.matches import why_not_start
from game.services.roster import Roster
from game.services.seats import may_take_over
from game.services.teaching import saw_hands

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


class Rulebook(NamedTuple):
    preset: str | None
    rules: dict[str, Value]
    rule_list: list[wire.RuleInfo]


def room(roster: Roster, progress: Progress | None) -> wire.Room:
    """As a TV sees it. `room_for` makes it a person's."""
    room, game = roster.room, roster.room.ruleset
    host = None if room.hot_seat else roster.seat_of(room.host_id)
    chosen, seats = tuple(room.rules.items()), max(len(roster.seats), game.min_seats)
    preset, rules, rule_list = _rulebook(room.game, room.hot_seat, chosen, seats, get_language())
    awaits_lots = room.status == Room.Status.WAITING and shuffles_seats(rules)
    obstacle = None if room.status == Room.Status.PLAYING else why_not_start(roster)
    places = {one.player_id: place for place, one in enumerate(roster.queue(), start=1)}
    return wire.Room(
        code=room.code,
        game=room.game,
        status=str(room.status),
        seat=None,
        host=None if host is None else host.position,
        seats=[_seat(roster, progress, one) for one in roster.seats],
        you=NOBODY,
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
        can_pause=False,
        cannot_start=None if obstacle is None else explain(obstacle),
        bot_offer=None,
        preset=preset,
        rules=rules,
        rule_list=rule_list,
    )


def room_for(public: wire.Room, roster: Roster, player_id: int, seat: int | None) -> wire.Room:
    you = _you(public, roster, roster.members[player_id])
    offer = offer_to(roster, player_id) if seat is not None else None
    is_playing = roster.room.status == Room.Status.PLAYING
    seats = public.seats
    if seat is None and not you.saw_hands:
        seats = [
            replace(shown, can_take=may_take_over(roster, one, player_id))
            for shown, one in zip(seats, roster.seats, strict=True)
        ]
    return replace(
        public,
        seat=seat,
        seats=seats,
        you=you,
        can_pause=seat is not None and is_playing and may_pause(roster, player_id),
        bot_offer=offer and wire.BotOffer(int(offer.at.timestamp() * 1000), offer.bots),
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


def milliseconds(moment: datetime | None) -> int | None:
    return None if moment is None else int(moment.timestamp() * 1000)


def _you(public: wire.Room, roster: Roster, member: Member) -> wire.You:
    places = {one.id: one.queued for one in public.watchers}
    return wire.You(
        id=member.player_id,
        name=member.name,
        avatar=member.get_avatar(),
        muted=member.muted,
        queued=places.get(member.player_id),
        host=roster.room.host_id == member.player_id,
        saw_hands=saw_hands(roster, member),
    )


def _seat(roster: Roster, progress: Progress | None, seat: Seat) -> wire.SeatInfo:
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
        away_until=milliseconds(grace_ends(roster, seat)),
        muted=member is not None and member.muted,
        can_take=False,
    )


def _avatar(seat: Seat, member: Member | None) -> str:
    if seat.belongs_to_bot or member is None:
        return BOT_AVATAR
    return generated_avatar(seat.position) if seat.shared else member.get_avatar()


@lru_cache(maxsize=256)
def _rulebook(
    slug: str, hot_seat: bool, chosen: tuple[tuple[str, Value], ...], seats: int, _language: str
) -> Rulebook:
    """Most rooms play by the same few, and this is most of the work and memory of a frame."""
    game = Room(game=slug, hot_seat=hot_seat).ruleset
    rules = complete_rules(game.options, dict(chosen))
    preset = preset_of(game, rules)
    label = None if preset is None else gettext(game.presets[preset].label)
    return Rulebook(label, rules, _rule_list(game, rules, seats))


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
