"""Where tokens are counted: always in memory, and also in Redis while there is one."""

import threading
from collections import Counter
from collections.abc import Sequence
from functools import cache

from django.conf import settings

from .memory import Bucket, MemoryBuckets
from .shared import RedisBuckets

SETTLE_SECONDS = 0.5
BUCKETS_PER_CALL = 500  # Redis does nothing else while a script runs.


class Ledger:
    """`take` and `take_on_credit` give the seconds to wait, which is 0 if they succeed."""

    def __init__(self, shared: RedisBuckets | None = None) -> None:
        self._memory = MemoryBuckets()
        self._shared = shared
        self._unsettled: Counter[tuple[Bucket, ...]] = Counter()
        self._lock = threading.Lock()
        self._is_closed = threading.Event()
        if shared:
            threading.Thread(target=self._keep_up, args=[shared], daemon=True).start()

    @property
    def is_shared(self) -> bool:
        return self._shared is not None and self._shared.is_up

    def take(self, buckets: Sequence[Bucket], tokens: int = 1) -> float:
        """Exact over all processes, for one round trip. With no `tokens` it only looks."""
        wait = self._memory.take(buckets, tokens)
        if wait or not self._shared:
            return wait
        outcome = self._shared.charge({bucket: tokens for bucket in buckets if bucket.is_shared})
        if outcome is None:
            return 0
        if outcome.wait:
            self._memory.give_back(buckets, tokens)
        self._memory.learn(outcome.debts)
        return outcome.wait

    def take_on_credit(self, buckets: tuple[Bucket, ...]) -> float:
        """Never waits for Redis. Other processes hear of it when both have next settled."""
        wait = self._memory.take(buckets)
        if self._shared and not wait and any(bucket.is_shared for bucket in buckets):
            with self._lock:
                self._unsettled[buckets] += 1
        return wait

    def give_back(self, buckets: Sequence[Bucket]) -> None:
        self._memory.give_back(buckets)
        if self._shared:
            refund = {bucket: -1 for bucket in buckets if bucket.is_shared}
            self._shared.charge(refund, is_spent=True)

    def close(self) -> None:
        self._is_closed.set()

    def _keep_up(self, shared: RedisBuckets) -> None:
        while not self._is_closed.wait(SETTLE_SECONDS):
            if not shared.is_up:
                shared.probe()
            self._settle(shared)
        shared.close()

    def _settle(self, shared: RedisBuckets) -> None:
        """While Redis is away the credit is written off: memory has counted it."""
        with self._lock:
            unsettled, self._unsettled = self._unsettled, Counter()
        spent: Counter[Bucket] = Counter()
        for buckets, tokens in unsettled.items():
            spent.update({bucket: tokens for bucket in buckets if bucket.is_shared})
        charges = list(spent.items())
        for first in range(0, len(charges), BUCKETS_PER_CALL):
            batch = dict(charges[first : first + BUCKETS_PER_CALL])
            if outcome := shared.charge(batch, is_spent=True):
                self._memory.learn(outcome.debts)


_opening = threading.Lock()


def site_ledger() -> Ledger:
    with _opening:  # The first requests may come on several threads at once.
        return open_ledger()


@cache
def open_ledger() -> Ledger:
    if not settings.REDIS_URL:
        return Ledger()
    # Player ids belong to a database, and two sites may share a Redis.
    prefix = f"limits:{settings.DATABASES['default']['NAME']}:"
    return Ledger(RedisBuckets(settings.REDIS_URL, prefix))
