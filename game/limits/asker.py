"""Holding one request or socket to the limits."""

import asyncio
import math
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings

from game.engines.core import Refused
from game.services.digests import digest_of

from .ledger import site_ledger
from .memory import Bucket
from .rates import Limit, Per


class RateLimited(Refused):
    code = "rate_limited"
    close_code = 4429

    def __init__(self, limit: Limit, wait: float) -> None:
        self.retry_after = math.ceil(wait)
        super().__init__(limit.refusal, seconds=self.retry_after)


class Asker:
    """Whoever is asking. A bucket that is counted by something they lack is skipped."""

    def __init__(
        self, address: str, player_id: int | None = None, *, socket: str = "", account: str = ""
    ) -> None:
        self.player_id = player_id
        network = network_of(address)
        # What was typed as a username may be long, or be a password.
        account = account and digest_of(account)[:32]
        self._names = {
            Per.SOCKET: socket,
            Per.PLAYER: str(player_id or ""),
            Per.ADDRESS: network,
            Per.ACCOUNT: account,
            Per.ACCOUNT_AND_ADDRESS: account and f"{account}@{network}",
        }
        self._buckets: dict[Limit, tuple[Bucket, ...]] = {}
        self._ledger = site_ledger() if settings.RATE_LIMITS else None

    def take(self, limit: Limit) -> None:
        """Take a token or raise RateLimited. It may wait for Redis, so it is for threads."""
        if self._ledger and (wait := self._ledger.take(self._buckets_of(limit))):
            raise self.refusal(limit, wait)

    async def atake(self, limit: Limit) -> None:
        if self._ledger and self._ledger.is_shared:
            await asyncio.to_thread(self.take, limit)
        else:
            self.take_on_credit(limit)

    def take_on_credit(self, limit: Limit) -> None:
        """As `take`, with no I/O: for what happens too often to ask Redis each time."""
        if self._ledger and (wait := self._ledger.take_on_credit(self._buckets_of(limit))):
            raise self.refusal(limit, wait)

    def check(self, limit: Limit) -> None:
        """Raise RateLimited if `take` would, and take nothing."""
        if self._ledger and (wait := self._ledger.take(self._buckets_of(limit), tokens=0)):
            raise self.refusal(limit, wait)

    def give_back(self, limit: Limit) -> None:
        if self._ledger:
            self._ledger.give_back(self._buckets_of(limit))

    def refusal(self, limit: Limit, wait: float) -> RateLimited:
        return RateLimited(limit, wait)

    def _buckets_of(self, limit: Limit) -> tuple[Bucket, ...]:
        if limit not in self._buckets:
            self._buckets[limit] = tuple(
                Bucket(f"{limit.name}:{per}:{name}", burst, 60 / per_minute, per != Per.SOCKET)
                for per, (burst, per_minute) in limit.rates.items()
                if (name := self._names[per])
            )
        return self._buckets[limit]


def network_of(address: str) -> str:
    """What counts as one address. An IPv6 subscriber has a whole /64 to choose from."""
    try:
        parsed = ip_address(address)
    except ValueError:  # Such as the peer of a Unix socket.
        return "unknown"
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return str(parsed)
