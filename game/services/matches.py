"""Starting matches, going on to the next, and reading them afterwards."""

import secrets
from contextlib import suppress
from typing import Any

from django.db import IntegrityError, transaction
from django.utils import timezone

from game.engines.catalog import GAMES, find_game
from game.engines.core import Refused, complete_rules, dump_events, suggested_rules
from game.engines.core import gettext_noop as _
from game.engines.core.room_rules import shuffles_seats
from game.engines.records import DEAL, write_record
from game.models import ChatLine, Match, Move, Room

from . import card_results, cover, match_clock, seats, stints, teaching
from .access import may_see as may_see  # noqa: PLC0414
from .errors import NotAllowed
from .people import Person
from .rooms import RoomSettings, create_room
from .roster import Roster, changing

SEATS_AGAINST_BOTS = 4


def start(room_id: int, player_id: int) -> None:
    """An arena starts by itself, so there this does nothing."""
    with changing(room_id) as roster:
        if roster.room.is_arena:
            return
        roster.require_host(player_id)
        roster.require_between_matches()
        cover.stop_resting(roster.require_seat(player_id))
        begin(roster)


def begin(roster: Roster) -> None:
    _line_up(roster)
    _deal(roster)


def end(room_id: int, player_id: int) -> None:
    """Stop the match, and go back to waiting with the seats kept. Only a rated one has results."""
    with changing(room_id) as roster:
        roster.require_cards()
        roster.require_host(player_id)
        roster.require_match()
        stints.require_host_at_stake(roster)
        cut_short(roster)
        card_results.store_unfinished(roster, ended_by=player_id)
        roster.tell(ChatLine.Notice.ENDED, roster.member(player_id))
        seats.reopen(roster)
        seats.seat_queue(roster)


def cut_short(roster: Roster) -> None:
    """A closing row takes the next move's number, so a move that is on its way can't follow."""
    running = Match.objects.get(room=roster.room, ended_at=None)
    while True:
        last = running.moves.latest("number")
        with suppress(IntegrityError), transaction.atomic():
            running.moves.create(
                number=last.number + 1, source=Move.Source.END, events=[], state=last.state
            )
            break
    running.ended_at = timezone.now()
    running.save()
    roster.room.unpause()


def play_bots(player: Person, game_slug: str, level: str = seats.DEFAULT_LEVEL) -> Room:
    """A private room by the game's first preset, with a first round already dealt."""
    with transaction.atomic():
        rules = suggested_rules(find_game(game_slug))
        room = create_room(player, RoomSettings(game_slug, rules))
        for _bot in range(min(SEATS_AGAINST_BOTS, room.capacity) - 1):
            seats.add_bot(room.pk, player.pk, level)
        start(room.pk, player.pk)
    room.refresh_from_db()
    return room


def mark_ready(room_id: int, player_id: int, moment: str) -> None:
    """Readiness names its moment, so the next deal needn't clear it."""
    with changing(room_id) as roster:
        roster.require_cards()
        seat = roster.require_seat(player_id)
        if roster.room.status == Room.Status.FINISHED:
            cover.stop_resting(seat)
        if seat.ready_for != moment:
            seat.ready_for, seat.ready_since = moment, timezone.now()
            seat.save()


def rematch(room_id: int, after_match_id: int) -> None:
    """Deal a new match, or go back to waiting if those who stayed can't play one."""
    with changing(room_id) as roster:
        if roster.room.match_id != after_match_id:
            return
        _line_up(roster)
        if why_not_start(roster) is None:
            _deal(roster)


def why_not_start(roster: Roster) -> Refused | None:
    if roster.room.is_arena:
        return None
    return _why_not(roster, len(seats.staying(roster)) + (_newcomers(roster) or 0))


def _newcomers(roster: Roster) -> int | None:
    """The most from the queue with whom the rules allow a match; None if no number will do."""
    counts = range(min(len(roster.queue()), seats.free_seats(roster)), -1, -1)
    staying = len(seats.staying(roster))
    return next((count for count in counts if _why_not(roster, staying + count) is None), None)


def _line_up(roster: Roster) -> None:
    seats.reopen(roster)
    seats.seat_queue(roster, most=_newcomers(roster))


def _why_not(roster: Roster, players: int) -> Refused | None:
    game = roster.room.ruleset
    try:
        # Someone alone hears first of any rule that asks for more than the game's fewest.
        game.check(complete_rules(game.options, roster.room.rules), max(players, game.min_seats))
    except Refused as refusal:
        return NotAllowed(refusal.text.template, **refusal.text.values)
    if players < game.min_seats:
        return NotAllowed(
            _("It takes %(fewest)s to play. Invite someone or add a bot."), fewest=game.min_seats
        )
    return None


def record_of(match: Match) -> dict[str, Any]:
    """The match as `replay` reads it. It holds the seed, so it is for finished matches only."""
    played = match.moves.filter(number__gt=0).exclude(source=Move.Source.END)
    moves = played.only("match", "seat", "move")
    return write_record(match.game, match.rules, match.players, match.seed, list(map(str, moves)))


def _deal(roster: Roster) -> None:
    if refusal := why_not_start(roster):
        raise refusal
    room, game = roster.room, GAMES[roster.room.game]
    if shuffles_seats(room.rules):
        roster.reseat(secrets.SystemRandom().sample(roster.seats, len(roster.seats)))
    match = Match.objects.create(
        room=room,
        game=room.game,
        rules=complete_rules(game.options, room.rules),
        seed=secrets.token_hex(16),
        players=[seat.name for seat in roster.seats],
        public=room.public,
        teaching=room.teaching,
        may_be_rated=not (room.teaching or room.hot_seat),
    )
    state, events = game.start(match.rules, len(roster.seats), match.seed)
    Move.objects.create(
        match=match,
        number=0,
        source=Move.Source.DEAL,
        move=DEAL,
        events=dump_events(events),
        state=game.dump(state),
    )
    room.match, room.status = match, Room.Status.PLAYING
    match_clock.reset(room)
    stints.deal(roster, match)
    teaching.take_note(roster)
