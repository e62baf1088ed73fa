"""What a client may ask of an arena."""

import logging
from typing import Any

from game import meters, wire
from game.limits import rates
from game.limits.asker import RateLimited
from game.models import Room
from game.runtime.arena.arena import Arena
from game.runtime.arena.viewer import ArenaViewer
from game.runtime.tasks import spawn
from game.services.errors import OnlyForCards

from .address import word
from .language import language_of
from .player import PlayerConsumer, companion_of

logger = logging.getLogger(__name__)


class ArenaConsumer(PlayerConsumer[ArenaViewer]):
    _arena: Arena | None = None
    _reasons_logged: frozenset[str] = frozenset()

    @property
    def arena(self) -> Arena:
        assert self._arena, "No frame is read before the socket has entered."
        return self._arena

    def new_viewer(self, room: Room, scope: dict[str, Any]) -> ArenaViewer:
        return ArenaViewer(
            language_of(scope),
            self.line,
            self.close,
            self.new_connection(room, scope),
            scope["user"],
            companion_of(scope),
            hero=word(scope, "class"),
        )

    def after_entering(self) -> None:
        self._arena = self.hub.arenas.admit(self.table, self.viewer)
        self.line.shortcut = self._take_plain_input

    def after_closing(self) -> None:
        if self._arena:
            self.line.shortcut = None
            self.hub.arenas.dismiss(self._arena, self.viewer)

    async def on_start(self, sent: wire.Start) -> wire.Ack:
        """An arena starts by itself."""
        return wire.Ack(sent.id)

    async def on_respawn(self, sent: wire.Respawn) -> wire.Ack:
        await self.arena.respawn(self.viewer)
        return wire.Ack(sent.id)

    async def on_next(self, sent: wire.Next) -> wire.Ack:
        await self.arena.play_again(self.viewer)
        return wire.Ack(sent.id)

    async def on_sync(self, sent: wire.Sync) -> wire.Ack:
        ack = await super().on_sync(sent)
        self.viewer.is_in_step = False
        return ack

    async def refuse_other(self, sent: wire.Request) -> None:
        raise OnlyForCards

    async def take_unreadable(self, frame: wire.Unreadable) -> None:
        """An input is no request, so it comes here unless it took the shortcut."""
        if not frame.is_input:
            await super().take_unreadable(frame)
        elif sent := wire.salvage_input(frame):
            self._steer(sent)
        else:
            self._drop("it was malformed")

    def _take_plain_input(self, frame: bytes) -> bool:
        """Nearly every frame is one, and needs no queue or task."""
        sent = wire.plain_input(frame)
        if sent and self._is_open:
            self._steer(sent)
        return sent is not None

    def _steer(self, sent: wire.Input) -> None:
        try:
            self._throttle.take_on_credit(rates.INPUTS)
        except RateLimited:
            self._drop("there were too many")
        else:
            meters.INPUTS.inc()
            self.arena.steer(self.viewer, sent)

    def _drop(self, why: str) -> None:
        """The log hears of each reason once a socket, and /metrics of every input."""
        meters.INPUTS_DROPPED.inc()
        if why not in self._reasons_logged:
            self._reasons_logged |= {why}
            # The shortcut calls from outside the socket's task, and so outside its log context.
            where = {"player": self.viewer.player_id, "room_id": self.table.room_id}
            logger.warning("Dropped an input: %s", why, extra=where)
        try:
            self._throttle.take_on_credit(rates.DROPPED_INPUTS)
        except RateLimited as flood:
            self._is_open = False
            spawn(self._turn_away(flood))
