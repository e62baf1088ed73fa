"""What a room will do by itself, and when. It all follows from what is stored."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from game.engines.core import Memory, sight
from game.models import Move, Seat
from game.services import match_clock
from game.services.arena_seats import hold_ends
from game.services.cover import grace, grace_ends
from game.services.roster import Roster
from game.services.seats import DEFAULT_LEVEL

from .progress import Progress

WAIT_FOR_READY = timedelta(seconds=30)
TIMEOUT_PACE = timedelta(seconds=0.6)


@dataclass(frozen=True)
class Due:
    at: datetime

    @property
    def ends_patience(self) -> bool:
        """Whether it takes something from a person for being late."""
        return False


@dataclass(frozen=True)
class MoveDue(Due):
    seat: int
    move: str
    source: Move.Source

    @property
    def ends_patience(self) -> bool:
        return self.source == Move.Source.TIMEOUT


class NextDue(Due):
    """The next round, or the rematch."""


class GraceDue(Due):
    @property
    def ends_patience(self) -> bool:
        return True


class TimeDue(Due):
    """The match's time limit runs out."""

    @property
    def ends_patience(self) -> bool:
        return True


class HoldDue(Due):
    """An arena frees a held seat, or closes for want of players."""


def next_due(roster: Roster, progress: Progress | None, memory: Memory | None = None) -> Due | None:
    """Bots think in here, so it belongs on a thread."""
    if roster.room.is_arena:
        return HoldDue(at) if (at := hold_ends(roster)) else None
    dues: list[Due] = [GraceDue(at) for seat in roster.seats if (at := grace_ends(roster, seat))]
    if progress and roster.is_running:
        if not progress.is_over and (ends := match_clock.ends_at(roster.room)):
            dues.append(TimeDue(ends))
        if progress.turn is None:
            dues.extend(_going_on(roster, progress))
        else:
            dues.extend(_bot_moves(roster, progress, memory))
            dues.extend(_timeout(roster, progress))
    return min(dues, key=lambda due: due.at, default=None)


def only_puts_off(roster: Roster, progress: Progress) -> bool:
    """Whether the last move made nothing due any sooner, so that planning can wait."""
    if progress.ordered.source != Move.Source.PERSON or progress.turn is None:
        return False
    return not roster.has_bots


def countdown_ends(roster: Roster, progress: Progress) -> datetime | None:
    """When a timed room stops waiting: for the seat on turn, or between rounds for everyone."""
    if not roster.room.turn_seconds or not roster.is_running:
        return None
    return _time_is_up(roster, progress)


def frozen_countdown(roster: Roster, progress: Progress) -> timedelta | None:
    """What was left of the countdown when the room was paused."""
    room = roster.room
    if not (room.turn_seconds and room.paused_at and (ends := _time_is_up(roster, progress))):
        return None
    return max(ends - max(room.paused_at, clock_start(roster, progress)), timedelta())


def stalls_at(roster: Roster, progress: Progress) -> datetime | None:
    """When an untimed room has waited so long that the others may let a bot step in."""
    if roster.room.turn_seconds or roster.room.hot_seat or not roster.is_running:
        return None
    return clock_start(roster, progress) + grace()


def awaited(roster: Roster, progress: Progress) -> list[Seat]:
    """The people without whom play can't go on just now."""
    if progress.turn is None:
        # Whoever has been eliminated has no say in the next deal, only in the rematch.
        gone = () if progress.is_over else progress.game.eliminated(progress.state)
        playing = [one for one in roster.present() if not (one.resting or one.position in gone)]
        return [seat for seat in playing if seat.ready_for != progress.moment]
    seat = roster.seats[progress.turn]
    return [] if seat.is_played_by_bot else [seat]


def _time_is_up(roster: Roster, progress: Progress) -> datetime | None:
    if progress.turn is not None:
        return clock_start(roster, progress) + timedelta(seconds=roster.room.turn_seconds)
    if not progress.is_over:
        return clock_start(roster, progress) + WAIT_FOR_READY
    # A rematch has to be asked for, and the others get their full time from then.
    asked = [seat.ready_since for seat in _ready(roster, progress)]
    return max(min(asked), roster.room.awake_since) + WAIT_FOR_READY if asked else None


def clock_start(roster: Roster, progress: Progress) -> datetime:
    return max(progress.ordered.made_at, roster.room.awake_since)


def _ready(roster: Roster, progress: Progress) -> list[Seat]:
    return [seat for seat in roster.present() if seat.ready_for == progress.moment]


def _going_on(roster: Roster, progress: Progress) -> Iterator[Due]:
    if _ready(roster, progress) and not awaited(roster, progress):
        yield NextDue(clock_start(roster, progress))
    elif ends := countdown_ends(roster, progress):
        yield NextDue(ends)


def _bot_moves(roster: Roster, progress: Progress, memory: Memory | None) -> Iterator[Due]:
    game, state = progress.game, progress.state
    people = {seat.position for seat in roster.seats if not seat.is_played_by_bot}
    for seat in roster.seats:
        if seat.position in people:
            continue
        seen = sight(game, progress.match.rules, state, seat.position, memory)
        bot = game.bots[seat.level or DEFAULT_LEVEL]
        if seen.legal and (move := bot(seen, _chance(progress, seat.position))):
            wait = game.pace(state, seat.position, move, people)
            wait = max(wait, game.hold(state, seat.position, move))
            at = clock_start(roster, progress) + timedelta(seconds=wait)
            yield MoveDue(at, seat.position, move, Move.Source.BOT)


def _timeout(roster: Roster, progress: Progress) -> Iterator[Due]:
    seat, at = progress.turn, countdown_ends(roster, progress)
    if seat is None or at is None or roster.seats[seat].is_played_by_bot:
        return
    if progress.is_timing_out:
        at = clock_start(roster, progress) + TIMEOUT_PACE
    move = progress.game.timeout(progress.state, _chance(progress, seat))
    yield MoveDue(at, seat, move, Move.Source.TIMEOUT)


def _chance(progress: Progress, seat: int) -> Random:
    """The same on every process, and however often it is asked."""
    return Random(f"{progress.match.seed}:{progress.version}:{seat}")
