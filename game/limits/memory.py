"""Token buckets in this process's memory.

A bucket is one number, its debt: the seconds until it is full again. A full one isn't kept.
"""

import heapq
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from typing import NamedTuple

MOST_BUCKETS = 100_000
SWEEP_SECONDS = 10


class Bucket(NamedTuple):
    key: str
    burst: int
    seconds_per_token: float
    is_shared: bool = True


class MemoryBuckets:
    def __init__(self, clock: Callable[[], float] = time.monotonic, most: int = MOST_BUCKETS):
        self._clock = clock
        self._most = most
        self._full_at: dict[str, float] = {}
        self._sweep_at = 0.0
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._full_at)

    def take(self, buckets: Sequence[Bucket], tokens: int = 1) -> float:
        """Charge them all if each has a token. Else charge none, and give the seconds to wait."""
        with self._lock:
            now = self._clock()
            wait = 0.0
            for key, burst, seconds_per_token, _is_shared in buckets:
                debt = self._full_at.get(key, now) - now
                wait = max(wait, debt - (burst - 1) * seconds_per_token)
            if tokens and not wait:
                self._charge(buckets, tokens, now)
            return wait

    def give_back(self, buckets: Sequence[Bucket], tokens: int = 1) -> None:
        with self._lock:
            self._charge(buckets, -tokens, self._clock())

    def learn(self, debts: Iterable[tuple[Bucket, float]]) -> None:
        """Take on what other processes have spent."""
        with self._lock:
            now = self._clock()
            for bucket, debt in debts:
                if now + debt > self._full_at.get(bucket.key, now):
                    self._full_at[bucket.key] = now + debt
            self._sweep(now)

    def _charge(self, buckets: Sequence[Bucket], tokens: int, now: float) -> None:
        for key, _burst, seconds_per_token, _is_shared in buckets:
            self._full_at[key] = max(self._full_at.get(key, now), now) + tokens * seconds_per_token
        self._sweep(now)

    def _sweep(self, now: float) -> None:
        if now < self._sweep_at and len(self._full_at) <= self._most:
            return
        self._sweep_at = now + SWEEP_SECONDS
        owing = [(key, full_at) for key, full_at in self._full_at.items() if full_at > now]
        # The deepest debts stay, so a crowd of new keys can't wash a guesser's away.
        room = self._most * 3 // 4
        if len(owing) > room:
            owing = heapq.nlargest(room, owing, itemgetter(1))
        self._full_at = dict(owing)
