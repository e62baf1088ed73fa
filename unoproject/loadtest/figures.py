"""What a run counts."""

import time
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from .problems import one_line

STEPS_A_MS = 10


class Latencies:
    """Counted in tenths of a millisecond, so that a long run takes no more memory than a short."""

    def __init__(self) -> None:
        self._counts: Counter[int] = Counter()

    def add(self, seconds: float) -> None:
        self._counts[round(seconds * 1000 * STEPS_A_MS)] += 1

    def percentile(self, percent: int) -> float | None:
        """The least number of milliseconds that this share of them are within."""
        wanted, seen = self._counts.total() * percent, 0
        for steps in sorted(self._counts):
            seen += self._counts[steps]
            if seen * 100 >= wanted:
                return steps / STEPS_A_MS
        return None


class Clocks(NamedTuple):
    wall: float
    processor: float


def _now() -> Clocks:
    return Clocks(time.perf_counter(), time.process_time())


@dataclass(slots=True)
class Figures:
    """Play counts only between `start` and `stop`. Trouble counts whenever it comes."""

    rooms_seated: int = 0
    moves: int = 0
    rounds: int = 0
    matches: int = 0
    reconnects: int = 0
    longest_outage: float = 0
    resends: int = 0
    lost_moves: int = 0
    arena_restarts: int = 0
    errors: Counter[str] = field(default_factory=Counter)
    latencies: Latencies = field(default_factory=Latencies)
    _started: Clocks | None = None
    _stopped: Clocks | None = None

    def start(self) -> None:
        self._started = _now()

    def stop(self) -> None:
        self._stopped = self._stopped or _now()

    @property
    def has_started(self) -> bool:
        return self._started is not None

    @property
    def is_measuring(self) -> bool:
        return self._started is not None and self._stopped is None

    @property
    def seconds(self) -> float:
        return self._spent().wall

    @property
    def moves_per_second(self) -> float:
        return self.moves / self.seconds if self.moves else 0.0

    @property
    def client_cpu(self) -> float:
        """The share of one core that this program took."""
        spent = self._spent()
        return spent.processor / spent.wall if spent.wall else 0.0

    def count_move(self, latency: float) -> None:
        if self.is_measuring:
            self.moves += 1
            self.latencies.add(latency)

    def count_round(self, *, ends_match: bool) -> None:
        if self.is_measuring:
            self.rounds += 1
            self.matches += ends_match

    def count_reconnect(self, seconds_away: float) -> None:
        self.reconnects += 1
        self.longest_outage = max(self.longest_outage, seconds_away)

    def count_error(self, kind: str) -> None:
        self.errors[kind] += 1

    def count_refusal(self, code: object) -> None:
        self.count_error(one_line(code))

    def count_lost(self, moves: int) -> None:
        if moves:
            self.lost_moves += moves
            self.errors["lost_move"] += moves

    def _spent(self) -> Clocks:
        if self._started is None:
            return Clocks(0, 0)
        end = self._stopped or _now()
        return Clocks(end.wall - self._started.wall, end.processor - self._started.processor)
