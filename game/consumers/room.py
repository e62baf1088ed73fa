"""The life of a room's socket: let it in, answer each frame once, and see it off."""

import logging
from typing import Any
from urllib.parse import parse_qs

from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils import translation

from game import wire
from game.engines.core import Refused
from game.engines.core import gettext_noop as _
from game.models import Connection
from game.runtime import database
from game.runtime.hub import Hub
from game.runtime.table import Table
from game.runtime.viewer import Viewer
from game.services import rooms
from game.services.errors import BadMessage, RoomGone, ShutOut, SignedOut, Unavailable, explain

from .language import language_of

logger = logging.getLogger(__name__)


class RoomConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    """A request of type `x` goes to `on_x`, which returns its Ack or raises Refused."""

    # The process has one channel for all its sockets, so none needs its own.
    channel_layer_alias = "none"
    viewer: Viewer
    table: Table
    _is_attached = False
    _is_open = False
    _is_answering = False
    _close_code: int | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.hub: Hub = scope["hub"]
        try:
            await super().__call__(scope, receive, send)
        finally:
            # Channels skips `disconnect` after an exception or a cancellation.
            if self._is_attached:
                self.hub.detach(self.viewer)

    async def dispatch(self, message: Any) -> None:
        """Without Channels' hop to its one database thread, where any slow query stalls us all."""
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def connect(self) -> None:
        # Accepted first, since a browser can't tell a refused handshake from a network fault.
        await self.accept()
        try:
            await self._enter()
        except (ShutOut, Unavailable) as reason:
            await self.close(reason.close_code)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._is_open:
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

    async def _answer(self, text: str | None) -> None:
        try:
            request = wire.decode(text)
        except wire.Unreadable as frame:
            refusal = BadMessage(_("That message can't be read: %(reason)s"), reason=frame.reason)
            await self._refuse(frame.id, refusal)
            return
        try:
            ack = await getattr(self, f"on_{request.__struct_config__.tag}")(request)
        except Refused as refusal:
            await self._refuse(request.id, refusal)
        except Exception:
            logger.exception("A request failed in room %s", self.table.room_id)
            await self._refuse(request.id, Unavailable())
        else:
            if ack:
                await self.viewer.send(ack)

    async def _enter(self) -> None:
        scope: Any = self.scope
        user = scope["user"]
        if not user.is_authenticated:
            raise SignedOut
        room = await database.call(rooms.find_room, scope["url_route"]["kwargs"]["code"])
        if room is None:
            raise RoomGone
        query = parse_qs(scope["query_string"].decode("latin-1"))
        connection = Connection(
            room_id=room.pk,
            player_id=user.pk,
            process=self.hub.process_id,
            only_watches=query.get("watch") == ["1"],
        )
        name, language = user.get_short_name(), language_of(scope)
        self.viewer = Viewer(connection, name, language, self.send, self.close)
        self._is_attached = self._is_open = True
        self.table = await self.hub.attach(self.viewer)

    async def _refuse(self, request_id: str | None, refusal: Refused) -> None:
        with translation.override(self.viewer.language):
            error = wire.Error(request_id, refusal.code, explain(refusal))
        await self.viewer.send(error)
