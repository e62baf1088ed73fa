"""Rounds between bots, with no room and no clock."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from .core import Bot, Event, Game, Memory, Move, Refused, Rules, Sight, quoted, remember
from .core import gettext_noop as _

MAX_MOVES = 100_000
"""Far beyond any real round, so that rules which go in circles are reported, not waited for."""

Z_95 = 1.959964
"""95% of a normal distribution lies within this many standard deviations of its mean."""


class Stalled(Exception):
    """A round that can't go on, or doesn't end."""


class Step(NamedTuple):
    """A move, and the state and events that it made."""

    seat: int
    move: Move
    state: Any
    events: list[Event]


@dataclass(frozen=True, slots=True)
class Tally:
    """`wins` has a count for each bot. A side's win counts for every bot on it."""

    wins: list[int]
    moves: int

    def __add__(self, other: "Tally") -> "Tally":
        wins = [ours + theirs for ours, theirs in zip(self.wins, other.wins, strict=True)]
        return Tally(wins, self.moves + other.moves)


def confidence_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate, which holds for few games and lopsided ones too."""
    spread = Z_95**2
    middle = (wins + spread / 2) / (games + spread)
    margin = Z_95 * sqrt(wins * (games - wins) / games + spread / 4) / (games + spread)
    return max(0.0, middle - margin), min(1.0, middle + margin)


def find_bot(game: Game[Any], level: str) -> Bot:
    bot = game.bots.get(level.strip().lower())
    if bot is None:
        raise Refused(
            _("There is no bot %(level)s. The bots are %(known)s."),
            level=quoted(level),
            known=", ".join(game.bots),
        )
    return bot


def play_round(
    game: Game[Any],
    rules: Rules,
    state: Any,
    bots: Sequence[Bot],
    chance: Random,
    dealt: Sequence[Event] = (),
) -> Iterator[Step]:
    """Each move until the round is over, with one bot to a seat. `dealt` led to `state`."""
    memory, events = Memory(), list(dealt)
    for _move in range(MAX_MOVES):
        if game.turn(state) is None:
            return
        remember(game, memory, state, events)
        seat, move = _next_move(_sights(game, rules, state, len(bots), memory), bots, chance)
        state, events = game.apply(state, seat, move)
        yield Step(seat, move, state, events)
    raise Stalled(f"A round did not finish in {MAX_MOVES} moves.")


def simulate(
    game: Game[Any], rules: Rules, bots: Sequence[Bot], games: int, seed: str, first: int = 0
) -> Tally:
    """Single rounds, with the bots moving along one seat after each.

    A round depends only on the seed and its number, so a run can be played in parts from `first`.
    """
    seats = len(bots)
    wins, moves = [0] * seats, 0
    for number in range(first, first + games):
        seated = [(seat + number) % seats for seat in range(seats)]
        deal = f"{seed}/{number}"
        state, dealt = game.start(rules, seats, deal)
        players = [bots[at] for at in seated]
        for step in play_round(game, rules, state, players, Random(deal), dealt):
            state = step.state
            moves += 1
        for seat in game.round_winners(state):
            wins[seated[seat]] += 1
    return Tally(wins, moves)


def _sights(
    game: Game[Any], rules: Rules, state: Any, seats: int, memory: Memory
) -> Iterator[Sight]:
    """The seat on turn is asked last, since its move would close the others' chances."""
    turn = game.turn(state) or 0
    for step in range(1, seats + 1):
        seat = (turn + step) % seats
        if legal := game.legal(state, seat):
            yield Sight(rules, seat, game.view(state, seat), legal, memory.of(seat))
    raise Stalled(f"Seat {turn} is on turn and made no move.")


def _next_move(sights: Iterable[Sight], bots: Sequence[Bot], chance: Random) -> tuple[int, Move]:
    return next((seen.seat, move) for seen in sights if (move := bots[seen.seat](seen, chance)))
