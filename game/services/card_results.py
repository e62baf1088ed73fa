"""How a card match ended for each of its people: who saw it through, and who left it to a bot."""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from django.utils import timezone

from game.engines.core import Outcome, Refused
from game.models import Match, Move, Result, Seat, Stint

from . import results
from .results import Entry
from .roster import Roster

Ending = Result.Ending
# A turn can take two moves, and missing one turn is not leaving, however short the match.
BOT_MOVES_FORGIVEN = 2


class Part(NamedTuple):
    """A result in the making. A bot, or someone at a shared device, has no stint."""

    result: Result
    stint: Stint | None = None

    @property
    def is_rated(self) -> bool:
        return self.stint is not None and self.stint.rated


def store_finished(roster: Roster, match: Match, outcome: Outcome) -> None:
    places = outcome.places or Outcome.by_score(outcome.winners, outcome.scores).places
    entries = []
    for part in _parts(roster, match, outcome.out_early):
        result, seat = part.result, part.result.seat
        result.score = outcome.scores[seat]
        result.won = seat in outcome.winners and not result.replaced
        entries.append(Entry(result, (places[seat],), part.is_rated))
    results.store(match, entries)


def store_unfinished(roster: Roster, ended_by: int | None = None) -> None:
    """A rated match that is cut short is lost by those who gave it up, and won by nobody.

    With no host who it was `ended_by`, everyone has walked away from it.
    """
    match = roster.room.match
    if match is None or not match.stints.filter(rated=True).exists():
        return
    if not match.moves.filter(source=Move.Source.PERSON).exists():
        return
    eliminated = _eliminated(match)
    parts = list(_parts(roster, match, eliminated))
    rated = [part for part in parts if part.is_rated]
    if ended_by is None:
        _excuse_last_to_go(roster, rated)
    else:
        _forfeit(roster.require_seat(ended_by), rated)
    if all(part.result.completed for part in rated):
        return
    for result, _stint in parts:
        if result.ending == Ending.FINISHED:
            result.ending = Ending.STOPPED
    behind = {seat: (len(eliminated) - turn,) for turn, seat in enumerate(eliminated)}
    entries = [Entry(one.result, behind.get(one.result.seat, ()), one.is_rated) for one in parts]
    results.store(match, entries)


def _eliminated(match: Match) -> tuple[int, ...]:
    """The first to go comes first. A state that can't be read mustn't keep its room open."""
    stored = match.moves.latest("number").state
    try:
        return match.engine.eliminated(match.engine.load(match.rules, match.seed, stored))
    except (LookupError, TypeError, ValueError, Refused):
        return ()


def _forfeit(host: Seat, rated: Sequence[Part]) -> None:
    """Ending a match is free once every rated rival has given it up."""
    playing = [part.result for part in rated if part.result.ending == Ending.FINISHED]
    for result in playing:
        if result.seat == host.position and len(playing) > 1:
            result.ending = Ending.FORFEITED


def _excuse_last_to_go(roster: Roster, rated: Sequence[Part]) -> None:
    """They had no rival left to play."""

    def went_at(part: Part) -> datetime:
        seat = roster.seats[part.result.seat]
        has_stood_up = part.result.replaced or seat.left
        left_at = part.stint.left_at if part.stint and has_stood_up else seat.away_since
        return left_at or timezone.now()

    if rated and all(part.result.ending == Ending.LEFT for part in rated):
        max(rated, key=went_at).result.ending = Ending.STOPPED


def _parts(roster: Roster, match: Match, out_early: Collection[int] = ()) -> Iterator[Part]:
    stints = list(match.stints.all())
    moves = match.moves.filter(aside=False).exclude(seat=None)
    log = list(moves.values_list("number", "seat", "source"))
    for seat in roster.seats:
        held = [stint for stint in stints if stint.seat == seat.position]
        if not (held or seat.level or seat.shared):  # It was dealt before stints were kept.
            held = [Stint(player_id=seat.player_id)]
        result = _result(seat, seat.name)
        if not held:
            yield Part(result)
            continue
        *earlier, stint = held
        sources = [by for at, mover, by in log if mover == seat.position and at > stint.after_move]
        result.player_id = stint.player_id
        result.ending = _ending(stint, has_left=_has_left(seat, sources, out_early))
        yield Part(result, stint)
        yield from _replaced(roster, seat, earlier)


def _replaced(roster: Roster, seat: Seat, stints: Sequence[Stint]) -> Iterator[Part]:
    for stint in stints:
        # Someone who has been deleted since needs no result.
        if stint.player_id and (member := roster.members.get(stint.player_id)):
            result = _result(seat, member.name)
            result.player_id, result.replaced = stint.player_id, True
            result.ending = _ending(stint, has_left=True)
            yield Part(result, stint)


def _result(seat: Seat, name: str) -> Result:
    return Result(
        seat=seat.position,
        name=name,
        level=seat.level,
        score=0,
        won=False,
        finished_by_bot=seat.is_played_by_bot,
    )


def _has_left(seat: Seat, sources: Sequence[str], out_early: Collection[int]) -> bool:
    """`sources` say who made each of the seat's moves since its person sat down."""
    by_bot = sources.count(Move.Source.BOT)
    if by_bot > max(len(sources) - by_bot, BOT_MOVES_FORGIVEN):
        return True
    played_it_out = seat.position in out_early and Move.Source.BOT not in sources[-1:]
    return seat.is_played_by_bot and not played_it_out


def _ending(stint: Stint, *, has_left: bool) -> Result.Ending:
    if stint.forfeited:
        return Ending.FORFEITED
    if stint.removed:
        return Ending.REMOVED
    return Ending.LEFT if has_left else Ending.FINISHED
