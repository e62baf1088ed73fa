"""Rounds between bots, with no room and no clock."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from .core import Bot, Event, Game, Move, Refused, Rules, Sight, quoted
from .core import gettext_noop as _

MAX_MOVES = 100_000
"""Far beyond any real round, so that rules which go in circles are reported, not waited for."""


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
    game: Game[Any], rules: Rules, state: Any, bots: Sequence[Bot], chance: Random
) -> Iterator[Step]:
    """Each move until the round is over, with one bot to a seat."""
    for _move in range(MAX_MOVES):
        turn = game.turn(state)
        if turn is None:
            return
        seat, move = _next_move(game, rules, state, bots, turn, chance)
        state, events = game.apply(state, seat, move)
        yield Step(seat, move, state, events)
    raise Stalled(f"A round did not finish in {MAX_MOVES} moves.")


def simulate(game: Game[Any], rules: Rules, bots: Sequence[Bot], games: int, seed: str) -> Tally:
    """Single rounds, with the bots moving along one seat after each."""
    seats = len(bots)
    wins, moves = [0] * seats, 0
    for number in range(games):
        seated = [(seat + number) % seats for seat in range(seats)]
        deal = f"{seed}/{number}"
        state = game.start(rules, seats, deal)[0]
        for step in play_round(game, rules, state, [bots[at] for at in seated], Random(deal)):
            state = step.state
            moves += 1
        for seat in game.round_winners(state):
            wins[seated[seat]] += 1
    return Tally(wins, moves)


def _next_move(
    game: Game[Any], rules: Rules, state: Any, bots: Sequence[Bot], turn: int, chance: Random
) -> tuple[int, Move]:
    """The seat on turn is asked last, since its move would close the others' chances."""
    for step in range(1, len(bots) + 1):
        seat = (turn + step) % len(bots)
        if not (legal := game.legal(state, seat)):
            continue
        if move := bots[seat](Sight(rules, seat, game.view(state, seat), legal), chance):
            return seat, move
    raise Stalled(f"Seat {turn} is on turn and made no move.")
