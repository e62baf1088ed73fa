"""An arena as this process holds it: its sockets here, and the owner or the way to it."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from uuid import UUID

from game import wire
from game.engines.arena import Input, PlayAgain, Respawn
from game.engines.core import Refused
from game.engines.core import gettext_noop as _
from game.runtime.relay import Relay
from game.runtime.table import Table
from game.services.errors import NotAllowed, Unavailable
from game.services.leases import Tenure
from game.services.roster import Roster

from .audience import Audience
from .letters import SILENCE_SECONDS, Order, Report, Tick
from .owner import Owner
from .uplink import Uplink
from .viewer import ArenaViewer


class OutOfReach(Unavailable):
    def __init__(self) -> None:
        Refused.__init__(self, _("The arena can't be reached right now. Try again in a moment."))


class Arena:
    def __init__(self, table: Table, relay: Relay) -> None:
        self.table = table
        self.audience = Audience(self._on_tick)
        self.driver: Owner | Uplink | None = None
        self._relay = relay
        self._seated: set[int] = set()
        self._held: dict[int, Input] = {}
        self._has_ticked = asyncio.Event()
        self.follow(table.roster)

    # Who runs it

    def drive(self, tenure: Tenure) -> None:
        self.stop()
        self.driver = Owner(tenure, self.table.roster, self.audience, self._relay)

    def defer_to(self, process: UUID) -> None:
        if not (isinstance(self.driver, Uplink) and self.driver.owner == process):
            self.stop()
            self.driver = Uplink(self.table.room_id, process, self.audience, self._relay)

    def stop(self) -> None:
        driver, self.driver = self.driver, None
        if driver:
            driver.stop()

    def follow(self, roster: Roster) -> None:
        self._seated = {seat.player_id for seat in roster.seats if seat.player_id}
        self._forget_input()
        if isinstance(self.driver, Owner):
            self.driver.follow(roster)

    def read(self, sender: UUID, letter: Tick | Report) -> None:
        if isinstance(self.driver, Owner) and isinstance(letter, Report):
            self.driver.hear(sender, letter)
        elif isinstance(self.driver, Uplink) and isinstance(letter, Tick):
            self.driver.keep_step()
            self.audience.show(letter)

    # Its sockets

    def admit(self, viewer: ArenaViewer) -> None:
        self.audience.viewers.append(viewer)

    def dismiss(self, viewer: ArenaViewer) -> None:
        self.audience.viewers.remove(viewer)
        self._forget_input()

    def steer(self, viewer: ArenaViewer, sent: wire.Input) -> None:
        player_id = viewer.connection.player_id
        if viewer.connection.only_watches or player_id not in self._seated:
            return
        order = Input(player_id, sent.seq, sent.x, sent.z, sent.attack, sent.skill, sent.block)
        self._held[player_id] = order
        if (latest := self.audience.latest) and player_id in latest.players:
            self._send(order)

    async def respawn(self, viewer: ArenaViewer) -> None:
        viewer.require_seat(self.table.roster)
        if viewer.player_id not in (await self._current()).may_respawn:
            raise NotAllowed(_("You can respawn only when you have fallen in a match."))
        self._held.pop(viewer.player_id, None)
        self._send(Respawn(viewer.player_id))

    async def play_again(self, viewer: ArenaViewer) -> None:
        """It is no error to be second: the countdown that they wanted has begun."""
        viewer.require_seat(self.table.roster)
        if not (await self._current()).may_go_on:
            raise NotAllowed(_("That is for when a match is over."))
        self._send(PlayAgain(viewer.player_id))

    async def _current(self) -> Tick:
        if not self.audience.is_live:
            self._has_ticked.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(2 * SILENCE_SECONDS):
                    await self._has_ticked.wait()
        if not (self.audience.latest and self.audience.is_live):
            raise OutOfReach
        return self.audience.latest

    def _send(self, order: Order) -> None:
        if self.driver:
            self.driver.take((order,))

    def _on_tick(self, last: Tick | None, tick: Tick) -> None:
        """Repeat any input that came before its player was in, or was lost on the way."""
        self._has_ticked.set()
        heard = last.players if last and tick.follows(last) else frozenset()
        for player_id in tick.players - heard:
            if held := self._held.get(player_id):
                self._send(replace(held, attack=False, skill=False))

    def _forget_input(self) -> None:
        playing = self.audience.present() & self._seated
        self._held = {player: held for player, held in self._held.items() if player in playing}
