"""A guided first hand: a position, and every move that follows from it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from .events import Event
from .game import Game, Move
from .options import Rules, complete_rules

LEARNER = 0
"""The seat of whoever is being taught."""


@dataclass(frozen=True, slots=True)
class Step:
    """One move for the learner, and the other seats' replies. The words are untranslated.

    `say` asks for the move, `hint` answers any other, and `praise` shows during the replies.
    """

    move: Move
    say: str
    hint: str
    praise: str = ""
    replies: tuple[tuple[int, Move], ...] = ()


@dataclass(frozen=True, slots=True)
class Lesson:
    """`rules` and `setup` are those of a record."""

    opponents: int
    rules: Rules
    setup: Mapping[str, Any]
    steps: tuple[Step, ...]

    def play(self, game: Game[Any]) -> Iterator[tuple[Any, list[Event]]]:
        """The first position, then the one after each move. An illegal move raises Refused."""
        state = game.from_setup(complete_rules(game.options, self.rules), self.setup)
        yield state, []
        for step in self.steps:
            for seat, move in ((LEARNER, step.move), *step.replies):
                state, events = game.apply(state, seat, move)
                yield state, events
