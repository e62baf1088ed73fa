"""An arena on the process that holds its lease."""

import logging
import time
from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from django.conf import settings

from game import meters
from game.runtime.relay import Relay
from game.services.leases import Tenure
from game.services.roster import Roster

from .actor import Actor, rules_of
from .audience import Audience
from .letters import SILENCE_SECONDS, Order, Report, Run, Tick, seal
from .metronome import Metronome
from .scribe import Scribe

REST_AFTER_FAULT_SECONDS = 1.0

logger = logging.getLogger(__name__)


class Outpost(NamedTuple):
    """Another process with sockets in the room."""

    present: frozenset[int]
    heard_at: float


class Owner:
    def __init__(self, tenure: Tenure, roster: Roster, audience: Audience, relay: Relay) -> None:
        self.tenure = tenure
        self._roster = roster
        self._audience = audience
        self._relay = relay
        self._outposts: dict[UUID, Outpost] = {}
        self._scribe = Scribe(tenure)
        self._runs = 0
        self._rests_until = 0.0
        self._actor = self._new_actor(is_recovery=tenure.is_takeover)
        self._metronome = Metronome(settings.TICK_MS / 1000, self._tick)
        meters.ARENAS.inc()

    def follow(self, roster: Roster) -> None:
        self._roster = roster
        if rules_of(roster) == self._actor.rules:
            self._actor.follow(roster)
        else:
            self._actor = self._new_actor(is_recovery=False)

    def take(self, orders: Iterable[Order]) -> None:
        self._actor.take(orders)

    def hear(self, process: UUID, report: Report) -> None:
        self._outposts[process] = Outpost(report.present, time.monotonic())
        self.take(report.orders)

    def stop(self) -> None:
        self._metronome.stop()
        meters.ARENAS.dec()

    async def finish_writing(self) -> None:
        await self._scribe.finish()

    def _new_actor(self, *, is_recovery: bool) -> Actor:
        self._runs += 1
        run = Run(self.tenure.term, self._runs)
        return Actor(self._roster, run, self._scribe.note, is_recovery=is_recovery)

    def _tick(self) -> None:
        now = time.monotonic()
        if now < self._rests_until:
            return
        try:
            tick = self._actor.tick(self._present(now))
            meters.SIMULATION_SECONDS.inc(time.monotonic() - now)
            self._post(tick)
            self._audience.show(tick)
        except Exception:
            logger.exception(
                "An arena failed, and starts afresh", extra={"room_id": self.tenure.room_id}
            )
            self._rests_until = now + REST_AFTER_FAULT_SECONDS
            self._actor = self._new_actor(is_recovery=True)

    def _present(self, now: float) -> frozenset[int]:
        """A process that has fallen silent is forgotten, and so its players stand still."""
        present = self._audience.present()
        for process, outpost in list(self._outposts.items()):
            if now - outpost.heard_at > SILENCE_SECONDS:
                del self._outposts[process]
            else:
                present |= outpost.present
        return present

    def _post(self, tick: Tick) -> None:
        if self._outposts:
            letter = seal(tick)
            for process in self._outposts:
                self._relay.post(process, letter)
