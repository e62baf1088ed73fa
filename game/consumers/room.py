"""The life of a room's socket: let it in, answer each frame once, and see it off."""

import asyncio
import logging
from typing import Any, ClassVar, Generic, TypeVar

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation

from game import log_context, meters, wire
from game.engines.core import Refused
from game.engines.core import gettext_noop as _
from game.limits import codes, rates
from game.limits.asker import RateLimited
from game.models import Room
from game.runtime import database
from game.runtime.hub import Hub
from game.runtime.table import Table
from game.runtime.viewer import Line, Viewer
from game.services import moves
from game.services.errors import (
    BadMessage,
    NotAllowed,
    RoomGone,
    ShutOut,
    SignedOut,
    Unavailable,
    explain,
)

from .language import language_of
from .lines import AsgiLine
from .throttle import Throttle

FRAME_TOO_LARGE = 4413
LARGEST_FRAME = settings.DAPHNE_WEBSOCKET_MAX_MESSAGE_SIZE

Kind = TypeVar("Kind", bound=Viewer)

logger = logging.getLogger(__name__)


class RoomConsumer(AsyncWebsocketConsumer, Generic[Kind]):  # type: ignore[misc]
    """A request of type `x` goes to `on_x`, which returns its Ack or raises Refused."""

    needs_login: ClassVar[bool] = True
    line: Line
    viewer: Kind
    table: Table
    _throttle: Throttle
    _is_attached = False
    _is_open = False
    _is_answering = False
    _close_code: int | None = None

    def find_room(self, code: str) -> Room | None:
        """It is for a database thread."""
        return codes.try_code(self._throttle, code)

    def new_viewer(self, room: Room, scope: dict[str, Any]) -> Kind:
        raise NotImplementedError

    def after_entering(self) -> None:
        """The socket is in, and has had its first `room`."""

    def after_closing(self) -> None:
        """It has closed, whether or not it ever got in."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Without Channels' task for each frame: one channel serves all of a process's sockets."""
        self.scope, self.base_send = scope, send
        if "line" in scope:
            self.line = scope["line"]
        else:
            self.line = queued = AsgiLine(send)
            self.base_send = queued.send
        self.hub: Hub = scope["hub"]
        # In a task of its own, or every frame would wake each middleware that is waiting for us.
        await asyncio.create_task(self._converse(receive))

    async def connect(self) -> None:
        # Accepted first, since a browser can't tell a refused handshake from a network fault.
        await self.accept()
        try:
            await self._enter()
        except RateLimited as refusal:
            await self._turn_away(refusal)
        except (ShutOut, Unavailable) as reason:
            await self.close(reason.close_code)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._is_open:
            return
        # `serve` stops these before they are read; another ASGI server may not.
        size = len(text_data.encode() if text_data else bytes_data or b"")
        if size > LARGEST_FRAME:
            await self.close(FRAME_TOO_LARGE)
            return
        self._is_answering = True
        await self._answer(text_data)
        self._is_answering = False
        if self._close_code:
            await self.close(self._close_code)

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        """A request in hand gets its answer first, even if it is the cause."""
        self._is_open, self._close_code = False, code
        if not self._is_answering:
            await super().close(code, reason)

    async def on_sync(self, sent: wire.Sync) -> wire.Ack:
        await self.table.resend(self.viewer)
        return wire.Ack(sent.id)

    async def on_log(self, sent: wire.Log) -> wire.Ack:
        progress, seat = self.table.progress, self.viewer.seat(self.table.roster)
        events = await database.call(moves.latest_events, progress.match.pk) if progress else []
        return wire.Ack(sent.id, events=[event.seen_by(seat) for event in events])

    async def on_ping(self, sent: wire.Ping) -> wire.Ack:
        return wire.Ack(sent.id)

    async def refuse_other(self, sent: wire.Request) -> None:
        raise NotAllowed(_("You are watching, so you can't do that."))

    async def take_unreadable(self, frame: wire.Unreadable) -> None:
        refusal = BadMessage(_("That message can't be read: %(reason)s"), reason=frame.reason)
        await self._refuse_frame(frame.id, refusal)

    async def _converse(self, receive: Any) -> None:
        """Without `dispatch` and its hop to one database thread, which any slow query stalls."""
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                if message["type"] == "websocket.receive":
                    await self.receive(message.get("text"), message.get("bytes"))
                else:
                    await self.connect()
        finally:
            self.after_closing()
            if self._is_attached:
                self.hub.detach(self.viewer)

    async def _answer(self, text: str | None) -> None:
        try:
            request = wire.decode(text)
        except wire.Unreadable as frame:
            await self.take_unreadable(frame)
            return
        try:
            await self._throttle.admit(request)
            handle = getattr(self, f"on_{request.__struct_config__.tag}", self.refuse_other)
            ack = await handle(request)
        except Refused as refusal:
            await self._refuse(request.id, refusal)
        except Exception:
            logger.exception("A request failed")
            await self._refuse(request.id, Unavailable())
        else:
            if ack:
                self.viewer.send(ack)

    async def _enter(self) -> None:
        scope: Any = self.scope
        if self.needs_login and not scope["user"].is_authenticated:
            raise SignedOut
        self._throttle = Throttle(scope)
        await self._throttle.atake(rates.JOINS)
        room = await database.call(self.find_room, scope["url_route"]["kwargs"]["code"])
        if room is None:
            raise RoomGone
        self.viewer = self.new_viewer(room, scope)
        log_context.add(room=room.code, room_id=room.pk, player=self.viewer.player_id)
        self._is_attached = self._is_open = True
        self.table = await self.hub.attach(self.viewer)
        self.after_entering()
        logger.info("A socket entered a room")

    async def _refuse_frame(self, request_id: str | None, refusal: Refused) -> None:
        try:
            await self._throttle.admit(None)
        except RateLimited as limited:
            refusal = limited
        await self._refuse(request_id, refusal)

    async def _refuse(self, request_id: str | None, refusal: Refused) -> None:
        self._send_error(request_id, refusal, self.viewer.language)
        if isinstance(refusal, RateLimited):
            try:
                self._throttle.take_on_credit(rates.REFUSED_REQUESTS)
            except RateLimited as flood:
                await self._turn_away(flood)

    async def _turn_away(self, refusal: RateLimited) -> None:
        """Daphne drops a close frame's reason, so an error goes first to say how long to wait."""
        self._send_error(None, refusal, language_of(self.scope))
        await self.close(refusal.close_code)

    def _send_error(self, request_id: str | None, refusal: Refused, language: str) -> None:
        meters.REFUSALS.labels(refusal.code).inc()
        self.line.tell(wire.encode(_error(request_id, refusal, language)))


def _error(request_id: str | None, refusal: Refused, language: str) -> wire.Error:
    with translation.override(language):
        message = explain(refusal)
    if isinstance(refusal, RateLimited):
        return wire.TryLater(request_id, refusal.code, message, refusal.retry_after)
    return wire.Error(request_id, refusal.code, message)
