"""An arena on a process that doesn't own it: orders go to the owner, once a tick."""

import asyncio
from collections.abc import Iterable
from uuid import UUID

from django.conf import settings

from game.runtime.relay import Relay

from .audience import Audience
from .letters import SILENCE_SECONDS, Order, Report, seal

# A report leaves this far into the owner's tick, so that it arrives just ahead of the next.
REPORT_AT = 0.7


class Uplink:
    def __init__(self, room_id: int, owner: UUID, audience: Audience, relay: Relay) -> None:
        self.owner = owner
        self._room_id = room_id
        self._audience = audience
        self._relay = relay
        self._step = settings.TICK_MS / 1000
        self._orders: list[Order] = []
        self._loop = asyncio.get_running_loop()
        self._timer = self._loop.call_later(0, self._report)
        self._heard_at = self._loop.time()

    @property
    def is_unanswered(self) -> bool:
        return self._loop.time() - self._heard_at > SILENCE_SECONDS

    def take(self, orders: Iterable[Order]) -> None:
        self._orders += orders

    def keep_step(self) -> None:
        """One of the owner's ticks has just arrived."""
        self._heard_at = self._loop.time()
        if (due := self._heard_at + REPORT_AT * self._step) < self._timer.when():
            self._timer.cancel()
            self._timer = self._loop.call_at(due, self._report)

    def stop(self) -> None:
        """A last report tells the owner at once of those who have just gone."""
        self._report()
        self._timer.cancel()

    def _report(self) -> None:
        self._timer = self._loop.call_later(2 * self._step, self._report)
        orders, self._orders = self._orders, []
        report = Report.of(self._room_id, self._audience.present(), orders)
        self._relay.post(self.owner, seal(report))
