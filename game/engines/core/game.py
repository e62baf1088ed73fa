"""What a card game promises to the rooms, sockets, timers and forms that run it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, TypeVar

from .events import Event
from .memory import Memory, Seen
from .options import Rules
from .ruleset import Ruleset
from .words import Words

State = TypeVar("State")
Move = str
View = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Sight:
    """All that a bot is told. It can't cheat, since this is what a person in its seat sees.

    `past` is what the seat saw earlier, oldest first. It may be empty, or begin in mid-round.
    """

    rules: Rules
    seat: int
    view: View
    legal: Sequence[Move]
    past: Sequence[Seen] = ()


Bot = Callable[[Sight, Random], Move | None]
"""Picks a move. Off turn it may answer None, to let the chance go."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a match ended. `scores` has a total for each seat, and `places` its place from 1.

    The seats that were `out_early` had no more to play while the others went on.
    """

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    places: tuple[int, ...] = ()
    out_early: tuple[int, ...] = ()

    @classmethod
    def by_score(
        cls, winners: tuple[int, ...], scores: tuple[int, ...], *, lowest_wins: bool = False
    ) -> "Outcome":
        """The winners come first, and the rest follow by their scores."""
        sign = 1 if lowest_wins else -1
        order = [(seat not in winners, sign * score) for seat, score in enumerate(scores)]
        return cls(winners, scores, places_by(order))


def places_by(order: Sequence[Any]) -> tuple[int, ...]:
    """Each one's place, the least first. Equals share a place, as in 1, 2, 2, 4."""
    return tuple(1 + sum(other < own for other in order) for own in order)


class Game(Ruleset, Protocol[State]):
    """A turn-based game. States are frozen, and moves are text in the game's notation."""

    bots: Mapping[str, Bot]
    words: Words

    def start(self, rules: Rules, seats: int, seed: str) -> tuple[State, list[Event]]:
        """The first round, dealt. `rules` has a value for every option."""

    def from_setup(self, rules: Rules, setup: Mapping[str, Any]) -> State:
        """The position that a record's `setup` describes, or raise Refused."""

    def legal(self, state: State, seat: int) -> list[Move]:
        """What this seat may do now, on turn or not, sorted."""

    def apply(self, state: State, seat: int, move: Move) -> tuple[State, list[Event]]:
        """The next state and what happened, or raise Refused. `state` is untouched."""

    def next_round(self, state: State) -> tuple[State, list[Event]]:
        """Deal again, or raise Refused unless a round is over and the match is not."""

    def call_time(self, state: State) -> tuple[State, list[Event]]:
        """End the match as it stands, or raise Refused if it is over or has no time limit."""

    def view(self, state: State, seat: int | None) -> View:
        """Built up from what the seat may know. None is a watcher."""

    def own_view(self, state: State, seat: int) -> View:
        """The fields in which this seat's view may differ from a watcher's."""

    def teaching_view(self, state: State) -> View:
        """A watcher's view with `hands`, a list of cards for each seat, and no other secret."""

    def position(self, state: State) -> dict[str, Any]:
        """Everything, hidden cards too, as `replay` prints it."""

    def turn(self, state: State) -> int | None:
        """The seat that must act, or None once the round is over."""

    def round_winners(self, state: State) -> tuple[int, ...]:
        """Every seat on the side that won the round; empty while it is played."""

    def outcome(self, state: State) -> Outcome | None:
        """None until the match is over."""

    def eliminated(self, state: State) -> tuple[int, ...]:
        """The seats that get no more cards in this match, so that no deal waits for them."""

    def spell(self, move: str) -> Move:
        """`move` in its one standard spelling, or raise Refused if it is no move at all."""

    def is_aside(self, move: Move) -> bool:
        """Whether the move is judged as it arrives, and makes no other move stale."""

    def hold(self, state: State, seat: int, move: Move) -> float:
        """Seconds after the last ordered move during which the room turns this legal move away."""

    def pace(self, state: State, seat: int, move: Move, people: Collection[int]) -> float:
        """Seconds after the last ordered move at which a bot makes this one.

        `people` are the seats that people are playing, who need time to see and react.
        """

    def timeout(self, state: State, chance: Random) -> Move:
        """The move that the room makes for the seat whose time ran out."""

    def is_mid_turn(self, state: State) -> bool:
        """Whether the last move left its turn unfinished, so that a timeout goes straight on."""

    def cards(self, state: State) -> list[str]:
        """Every card, wherever it lies, sorted. No move changes this list."""

    def scramble(self, state: State, seat: int | None, chance: Random) -> State:
        """A state that differs only in what `seat` may not know, so that leaks can be found."""

    def dump(self, state: State) -> dict[str, Any]:
        """The state as compact JSON data with a format number, less its rules and seed."""

    def load(self, rules: Rules, seed: str, stored: Mapping[str, Any]) -> State:
        """The state that `dump` stored, in this or any earlier format."""


def sight(
    game: Game[State], rules: Rules, state: State, seat: int, memory: Memory | None = None
) -> Sight:
    legal = game.legal(state, seat)
    past = memory.of(seat) if memory and legal else ()
    return Sight(rules, seat, game.view(state, seat), legal, past)


def remember(game: Game[State], memory: Memory, state: State, events: Sequence[Event]) -> None:
    """Note the move or deal that made these events and this state."""
    memory.note(events, game.teaching_view(state)["hands"])
