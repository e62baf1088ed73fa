"""A match as far as it has been played, and the steps that could take it further."""

from dataclasses import dataclass
from typing import Any

from game.engines.core import Event, Game, dump_events, load_events
from game.engines.records import DEAL, TIME
from game.models import Match, Move
from game.services.moves import Draft


@dataclass(frozen=True, slots=True)
class Progress:
    """`ordered` is the last move that was no aside: staleness and clocks count from it."""

    match: Match
    state: Any
    version: int
    events: list[Event]
    ordered: Move

    @classmethod
    def read(cls, match: Match, row: Move, before: "Progress | None") -> "Progress":
        state = match.engine.load(match.rules, match.seed, row.state)
        ordered = before.ordered if before and row.aside else row
        return cls(match, state, row.number, load_events(row.events), ordered)

    @property
    def game(self) -> Game[Any]:
        return self.match.engine

    @property
    def turn(self) -> int | None:
        return self.game.turn(self.state)

    @property
    def is_over(self) -> bool:
        return self.game.outcome(self.state) is not None

    @property
    def is_timing_out(self) -> bool:
        """Whether the room has begun a turn for someone whose time ran out, and must finish it."""
        return self.ordered.source == Move.Source.TIMEOUT and self.game.is_mid_turn(self.state)

    @property
    def moment(self) -> str:
        return f"{self.match.pk}:{self.version}"

    def move(
        self,
        seat: int,
        move: str,
        source: Move.Source,
        player_id: int | None = None,
        client_id: str = "",
    ) -> "Step":
        """Raises Refused if the rules don't allow it."""
        state, events = self.game.apply(self.state, seat, move)
        if source == Move.Source.TIMEOUT and not self.is_timing_out:
            events = [Event("timed_out", {"seat": seat}), *events]
        row = Move(
            seat=seat,
            move=move,
            source=source,
            aside=self.game.is_aside(move),
            player_id=player_id,
            client_id=client_id,
        )
        return self._step(row, state, events)

    def deal(self) -> "Step":
        return self._step(
            Move(move=DEAL, source=Move.Source.DEAL), *self.game.next_round(self.state)
        )

    def call_time(self) -> "Step":
        return self._step(
            Move(move=TIME, source=Move.Source.TIMEOUT), *self.game.call_time(self.state)
        )

    def _step(self, row: Move, state: Any, events: list[Event]) -> "Step":
        row.match, row.number = self.match, self.version + 1
        row.state, row.events = self.game.dump(state), dump_events(events)
        after = Progress(self.match, state, row.number, events, self.ordered if row.aside else row)
        return Step(Draft(row, self.game.outcome(state)), after)


@dataclass(frozen=True, slots=True)
class Step:
    """What to store, and where the match stands once it is stored."""

    draft: Draft
    after: Progress
