"""A match as far as it has been played, and the steps that could take it further."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

from msgspec import Struct

from game.engines.core import Event, Game, dump_events, load_events
from game.engines.records import DEAL, TIME
from game.models import Match, Move
from game.services.entries import Entry
from game.services.moves import Draft


class Mover(NamedTuple):
    """The last columns of an Entry."""

    seat: int | None
    player_id: int | None
    client_id: str
    aside: bool


THE_ROOM = Mover(None, None, "", aside=False)


class Progress(Struct, frozen=True):
    """`ordered` is the last move that was no aside: staleness and clocks count from it."""

    match: Match
    state: Any
    version: int
    events: list[Event]
    ordered: Entry

    @classmethod
    def read(cls, match: Match, row: Entry, before: "Progress | None") -> "Progress":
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
    def awaits_deal(self) -> bool:
        return self.turn is None and not self.is_over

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
        game = self.game
        state, events = game.apply(self.state, seat, move)
        if source == Move.Source.TIMEOUT and not self.is_timing_out:
            events = [Event("timed_out", {"seat": seat}), *events]
        mover = Mover(seat, player_id, client_id, game.is_aside(move))
        return self._step(source, move, state, events, mover)

    def deal(self) -> "Step":
        return self._step(Move.Source.DEAL, DEAL, *self.game.next_round(self.state))

    def call_time(self) -> "Step":
        return self._step(Move.Source.TIMEOUT, TIME, *self.game.call_time(self.state))

    def _step(
        self, source: str, move: str, state: Any, events: list[Event], mover: Mover = THE_ROOM
    ) -> "Step":
        game, number = self.game, self.version + 1
        told, stored = dump_events(events), game.dump(state)
        row = Entry(self.match.pk, number, source, move, told, stored, datetime.now(UTC), *mover)
        after = Progress(self.match, state, number, events, self.ordered if row.aside else row)
        return Step(Draft(row, game.outcome(state)), after)


class Step(Struct, frozen=True):
    """What to store, and where the match stands once it is stored."""

    draft: Draft
    after: Progress
