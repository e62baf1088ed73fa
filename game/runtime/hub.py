"""This process's live tables, and the loop that keeps them true to the database."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any
from uuid import UUID, uuid4

from game import meters
from game.services import expiry, snapshots
from game.services.errors import Unavailable
from game.services.roster import room_changed
from game.services.snapshots import Mark
from game.wire import Reaction

from . import database
from .arena.keeper import Keeper
from .attendance import Attendance
from .batches import Batches
from .clock import keep_time
from .relay import Relay
from .table import Table
from .tasks import from_thread, quietly, spawn, started, stopping
from .viewer import Viewer

SWEEP_SECONDS = 2.0
SWEEP_WITHOUT_REDIS_SECONDS = 0.25


@dataclass
class LiveTable:
    """It is held by each of its sockets, and by its arena if it has one."""

    table: Table
    clock: asyncio.Task[None]
    holders: int = 0


class Hub:
    def __init__(self) -> None:
        self.process_id = uuid4()
        self._live: dict[int, LiveTable] = {}
        self._batches = Batches()
        self._relay = Relay(self.process_id, self._on_notice, self._on_reaction, self._on_letter)
        self.arenas = Keeper(self.process_id, self._relay, self._hold, self._let_go)
        self._loop = asyncio.get_running_loop()
        self._attendance = Attendance(self.process_id, is_alone=not self._relay.is_wanted)
        self._is_stopping = False
        room_changed.connect(self._on_room_changed)
        stopping.connect(self._stop)
        spawn(self._relay.run())
        self._chores = [spawn(self.arenas.run()), spawn(self._sweep_forever())]

    async def attach(self, viewer: Viewer) -> Table:
        """Let a socket into its room. Whatever comes of it, `detach` must follow."""
        table = self._hold(viewer.room_id)
        meters.SOCKETS.inc()
        self._require_running()
        await self._relay.join(viewer.room_id)
        await self._attendance.arrive(viewer)
        await table.admit(viewer)
        self._require_running()
        return table

    def detach(self, viewer: Viewer) -> None:
        self._live[viewer.room_id].table.gallery.dismiss(viewer)
        meters.SOCKETS.dec()
        self._attendance.note_departure(viewer)
        self._let_go(viewer.room_id)

    async def _stop(self, **_signal: object) -> None:
        """Sockets are told to connect again, each after its answer to any request in hand."""
        self._is_stopping = True
        for task in (*self._chores, *(live.clock for live in self._live.values())):
            task.cancel()
        for live in list(self._live.values()):
            for viewer in live.table.gallery.viewers:
                await viewer.close(Unavailable.close_code)
        await quietly(self.arenas.hand_over())
        await quietly(self._attendance.retire())

    def _require_running(self) -> None:
        if self._is_stopping:
            raise Unavailable

    def _hold(self, room_id: int) -> Table:
        if room_id not in self._live:
            table = Table(room_id, self._batches, self._relay)
            self._live[room_id] = LiveTable(table, spawn(keep_time(table)))
            meters.LIVE_ROOMS.inc()
        self._live[room_id].holders += 1
        return self._live[room_id].table

    def _let_go(self, room_id: int) -> None:
        live = self._live[room_id]
        live.holders -= 1
        if not live.holders:
            del self._live[room_id]
            live.clock.cancel()
            meters.LIVE_ROOMS.dec()
        if not self._is_stopping:
            spawn(self._see_off(room_id))

    async def _see_off(self, room_id: int) -> None:
        if room_id not in self._live:
            await self._relay.leave(room_id)
        await self._attendance.store_departures(room_id)

    def _on_room_changed(self, room_id: int, revision: int, **_signal: object) -> None:
        """Called on whichever thread committed the change."""
        from_thread(self._loop, self._on_notice, room_id, Mark(revision))
        from_thread(self._loop, self._relay.announce, room_id, Mark(revision))

    def _on_notice(self, room_id: int, mark: Mark | None) -> None:
        live = self._live.get(room_id)
        if live is None or not (live.table.gallery.viewers or live.table.follower):
            return
        if mark is None or live.table.is_behind(mark):
            spawn(quietly(live.table.refresh(mark)))

    def _on_reaction(self, room_id: int, reaction: Reaction) -> None:
        if live := self._live.get(room_id):
            spawn(live.table.show_reaction(reaction))

    def _on_letter(self, sender: UUID, letter: bytes) -> None:
        self.arenas.on_letter(sender, letter)

    async def _sweep_forever(self) -> None:
        housekept_at = -SWEEP_SECONDS
        while True:
            if time.monotonic() - housekept_at >= SWEEP_SECONDS:
                housekept_at = time.monotonic()
                await quietly(self._keep_house())
            await quietly(self._compare_tables())
            is_deaf = self._relay.is_down
            await asyncio.sleep(SWEEP_WITHOUT_REDIS_SECONDS if is_deaf else SWEEP_SECONDS)

    async def _compare_tables(self) -> None:
        """One query finds every notice that was lost."""
        if room_ids := list(self._live):
            marks = await database.call(snapshots.marks, room_ids)
            for room_id in room_ids:
                self._on_notice(room_id, marks.get(room_id))

    async def _keep_house(self) -> None:
        await self._attendance.renew()
        await self._attendance.recount([live.table for live in self._live.values()])
        await database.call(expiry.expire_rooms)


class WithHub:
    """Starts the hub with `serve`, or under another ASGI server with the first request."""

    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self._app = app
        self._hub: Hub | None = None
        started.connect(self._start)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        await self._app({**scope, "hub": self._start()}, receive, send)

    def _start(self, **_signal: object) -> Hub:
        self._hub = self._hub or Hub()
        return self._hub
