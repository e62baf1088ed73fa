"""The same buckets in Redis, where every process sees them."""

import logging
from collections.abc import Mapping
from typing import NamedTuple

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from .memory import Bucket

PATIENCE_SECONDS = 0.3

# A key holds the time at which its bucket is full, and expires then. Tokens that were spent
# already are charged regardless, down to a second burst, so that overspending is paid back.
CHARGE = """
local time = redis.call('TIME')
local now = time[1] + time[2] / 1e6
local is_spent, wait, debts = ARGV[1] == '1', 0, {}
for i, key in ipairs(KEYS) do
    local burst, seconds_per_token = ARGV[3 * i - 1], ARGV[3 * i]
    debts[i] = math.max(0, (redis.call('GET', key) or 0) - now)
    wait = math.max(wait, debts[i] - (burst - 1) * seconds_per_token)
end
for i, key in ipairs(KEYS) do
    local burst, seconds_per_token, tokens = ARGV[3 * i - 1], ARGV[3 * i], ARGV[3 * i + 1]
    if tokens ~= '0' and (is_spent or wait == 0) then
        local debt = debts[i] + tokens * seconds_per_token
        debts[i] = math.max(0, math.min(debt, 2 * burst * seconds_per_token))
        local full_at = string.format('%.6f', now + debts[i])
        redis.call('SET', key, full_at, 'PX', math.floor(debts[i] * 1000) + 1)
    end
    debts[i] = tostring(debts[i])
end
return {tostring(wait), debts}
"""
PROBE = Bucket("probe", 1, 0.001)

logger = logging.getLogger(__name__)


class Outcome(NamedTuple):
    wait: float
    debts: list[tuple[Bucket, float]]


class RedisBuckets:
    """After one failure nothing but `probe` goes to Redis, so no other request waits for it."""

    def __init__(self, url: str, prefix: str) -> None:
        self.is_up = True
        self._prefix = prefix
        self._client = redis.Redis.from_url(
            url,
            socket_timeout=PATIENCE_SECONDS,
            socket_connect_timeout=PATIENCE_SECONDS,
            retry=Retry(NoBackoff(), 0),
            max_connections=1000,
        )
        self._script = self._client.register_script(CHARGE)

    def charge(self, tokens: Mapping[Bucket, int], *, is_spent: bool = False) -> Outcome | None:
        """As `MemoryBuckets.take`, with each bucket's debt after it. None if Redis is away."""
        return self._run(tokens, is_spent=is_spent) if self.is_up else None

    def probe(self) -> None:
        # A write, since a full or read-only Redis still answers PING.
        self.is_up = self._run({PROBE: 1}, is_spent=True) is not None

    def close(self) -> None:
        self._client.close()

    def _run(self, tokens: Mapping[Bucket, int], *, is_spent: bool) -> Outcome | None:
        arguments: list[float] = [int(is_spent)]
        for bucket, count in tokens.items():
            arguments += (bucket.burst, bucket.seconds_per_token, count)
        try:
            wait, debts = self._script([self._prefix + bucket.key for bucket in tokens], arguments)
        except (redis.RedisError, OSError) as error:
            if self.is_up:
                logger.warning("Rate limits are per process until Redis is back: %s", error)
            self.is_up = False
            return None
        return Outcome(float(wait), list(zip(tokens, map(float, debts), strict=True)))
