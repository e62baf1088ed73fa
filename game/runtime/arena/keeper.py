"""This process's arenas, and the leases that say which of them it runs."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from contextlib import suppress
from uuid import UUID

from game.runtime import database
from game.runtime.relay import Relay
from game.runtime.table import Table
from game.runtime.tasks import quietly, spawn
from game.services import leases
from game.services.errors import Unavailable
from game.services.leases import Holder
from game.services.roster import Roster

from .arena import Arena
from .letters import unseal
from .owner import Owner
from .uplink import Uplink
from .viewer import ArenaViewer

ROUND_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Keeper:
    """`hold` keeps a room's table live with no socket, until `let_go`."""

    def __init__(
        self,
        process_id: UUID,
        relay: Relay,
        hold: Callable[[int], object],
        let_go: Callable[[int], None],
    ) -> None:
        self._process_id = process_id
        self._relay = relay
        self._hold, self._let_go = hold, let_go
        self._arenas: dict[int, Arena] = {}
        self._retiring: set[int] = set()
        self._has_work = asyncio.Event()
        self._outage_at = -math.inf

    def admit(self, table: Table, viewer: ArenaViewer) -> Arena:
        """`dismiss` must follow."""
        if table.room_id not in self._arenas:
            arena = self._arenas[table.room_id] = Arena(table, self._relay)
            self._hold(table.room_id)
            table.follower = lambda roster: self._follow(arena, roster)
            self._has_work.set()
        self._arenas[table.room_id].admit(viewer)
        return self._arenas[table.room_id]

    def dismiss(self, arena: Arena, viewer: ArenaViewer) -> None:
        arena.dismiss(viewer)
        self._close_if_idle(arena)

    def on_letter(self, sender: UUID, sealed: bytes) -> None:
        """It never raises, since the relay has other rooms' letters to hand on."""
        try:
            letter = unseal(sealed)
            if arena := self._arenas.get(letter.room_id):
                arena.read(sender, letter)
        except Exception:
            logger.exception("A letter from process %s can't be read", sender)

    async def run(self) -> None:
        while True:
            self._has_work.clear()
            if self._arenas:
                await quietly(self._make_round())
            with suppress(TimeoutError):
                async with asyncio.timeout(ROUND_SECONDS if self._arenas else None):
                    await self._has_work.wait()

    async def hand_over(self) -> None:
        """For a process that is stopping: another needn't wait out its leases."""
        arenas, self._arenas = self._arenas.values(), {}
        owners = [arena.driver for arena in arenas if isinstance(arena.driver, Owner)]
        for arena in arenas:
            arena.stop()
        for owner in owners:
            await owner.finish_writing()
        await database.call(leases.end_own, self._process_id)

    def _follow(self, arena: Arena, roster: Roster | None) -> None:
        if roster and roster.room.is_arena:
            arena.follow(roster)
            self._close_if_idle(arena)
        else:
            self._close(arena)

    def _close_if_idle(self, arena: Arena) -> None:
        """An owner runs on to the room's end, unless all that is left is a seat never used."""
        roster = arena.table.roster
        has_players = any(seat.hero for seat in roster.seats)
        is_in_use = roster.connections or has_players or not roster.seats
        if not (arena.audience.viewers or (isinstance(arena.driver, Owner) and is_in_use)):
            self._close(arena)

    def _is_open(self, arena: Arena) -> bool:
        return self._arenas.get(arena.table.room_id) is arena

    def _close(self, arena: Arena) -> None:
        if not self._is_open(arena):
            return
        room_id, driver = arena.table.room_id, arena.driver
        del self._arenas[room_id]
        arena.table.follower = None
        arena.stop()
        self._let_go(room_id)
        if isinstance(driver, Owner):
            self._retiring.add(room_id)
            spawn(quietly(self._retire(driver)))

    async def _retire(self, owner: Owner) -> None:
        try:
            await owner.finish_writing()
            await database.call(leases.release, owner.tenure)
        finally:
            self._retiring.discard(owner.tenure.room_id)
            self._has_work.set()

    async def _make_round(self) -> None:
        """Renew this process's leases, learn who holds the others, and take up any that lapsed."""
        arenas = {room: one for room, one in self._arenas.items() if room not in self._retiring}
        owned = [room for room, one in arenas.items() if isinstance(one.driver, Owner)]
        try:
            holders = await database.call(leases.renew, self._process_id, owned, list(arenas))
        except Unavailable:
            self._outage_at = time.monotonic()
            return
        for room_id, arena in arenas.items():
            await quietly(self._settle(arena, holders.get(room_id)))

    async def _settle(self, arena: Arena, holder: Holder | None) -> None:
        if isinstance(arena.driver, Owner):
            if holder and (holder.process, holder.term) == arena.driver.tenure.fence:
                return
            arena.stop()
            self._close_if_idle(arena)
        if not self._is_open(arena):
            return
        if holder is None or self._may_replace(arena, holder):
            await self._claim(arena, holder)
        else:
            arena.defer_to(holder.process)

    def _may_replace(self, arena: Arena, holder: Holder) -> bool:
        if holder.is_released or holder.process == self._process_id:
            return True
        # An outage lets every lease lapse. An owner gets time to renew, and one that is still
        # ticking is left alone.
        is_after_outage = time.monotonic() - self._outage_at < leases.LIFE.total_seconds()
        is_silent = isinstance(arena.driver, Uplink) and arena.driver.is_unanswered
        is_gone = is_silent or not self._relay.is_wanted
        return holder.has_lapsed and is_gone and not is_after_outage

    async def _claim(self, arena: Arena, holder: Holder | None) -> None:
        tenure = await database.call(leases.claim, arena.table.room_id, self._process_id, holder)
        if tenure and self._is_open(arena):
            arena.drive(tenure)
        elif tenure:
            await database.call(leases.release, tenure)
