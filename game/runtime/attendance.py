"""Keeping the database told that this process is alive, and of who has a socket on it."""

import asyncio
from collections.abc import Iterable
from uuid import UUID

from game.services import leases, presence
from game.services.errors import ShutOut, Unavailable

from . import database
from .table import Table
from .viewer import Viewer


class Attendance:
    """A process that `is_alone` shares its database with no other."""

    def __init__(self, process_id: UUID, *, is_alone: bool) -> None:
        self._process_id = process_id
        self._is_alone = is_alone
        self._is_registered = False
        self._registering = asyncio.Lock()
        self._departures: dict[int, set[UUID]] = {}

    async def arrive(self, viewer: Viewer) -> None:
        await self._register()
        await database.call(viewer.arrive)

    def note_departure(self, viewer: Viewer) -> None:
        self._departures.setdefault(viewer.room_id, set()).add(viewer.id)

    async def store_departures(self, room_id: int) -> None:
        if gone := self._departures.pop(room_id, None):
            try:
                await database.call(presence.depart, room_id, gone)
            except Unavailable:
                # `renew` tries again, or these people would seem to be here for ever.
                self._departures.setdefault(room_id, set()).update(gone)

    async def renew(self) -> None:
        await self._register()
        await database.call(presence.keep_alive, self._process_id)
        await database.call(presence.reap)
        for room_id in list(self._departures):
            await self.store_departures(room_id)

    async def recount(self, tables: Iterable[Table]) -> None:
        """Mostly for when this process was taken for dead, as after the database has been away."""
        for table in tables:
            for viewer in table.gallery.viewers:
                if not viewer.is_counted(table.roster):
                    await self._arrive_again(table, viewer)

    async def retire(self) -> None:
        """One statement, however many sockets there are. The next to enter a room tidies it."""
        await database.call(presence.retire, self._process_id)

    async def _register(self) -> None:
        async with self._registering:
            if not self._is_registered:
                if self._is_alone:
                    await database.call(presence.forget_other_processes, self._process_id)
                    await database.call(leases.end_others, self._process_id)
                await database.call(presence.keep_alive, self._process_id)
                self._is_registered = True

    async def _arrive_again(self, table: Table, viewer: Viewer) -> None:
        try:
            await database.call(viewer.come_back)
        except ShutOut as reason:
            await table.gallery.turn_out(viewer, reason.close_code)
        if viewer not in table.gallery.viewers:
            self.note_departure(viewer)
