"""uvicorn's WebSocket, which by itself makes a sender wait for the slowest reader."""

import socket
from asyncio import BaseTransport
from collections.abc import MutableMapping
from contextlib import suppress
from typing import Any, cast

from django.conf import settings
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from unoproject.server.framing import size_from_client
from unoproject.server.line import DirectLine

from .transport import reset

MOST_QUEUED = settings.MAX_QUEUED_FRAMES


class BoundedSocket(WebSocketsSansIOProtocol):
    _raw_socket: socket.socket | None = None
    _unparsed_bytes = 0

    def connection_made(self, transport: BaseTransport) -> None:
        super().connection_made(transport)
        self.line = DirectLine(self)
        self.transport.set_write_buffer_limits(settings.MAX_UNSENT_BYTES)

    async def run_asgi(self) -> None:
        cast(MutableMapping[str, Any], self.scope)["line"] = self.line
        await super().run_asgi()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._raw_socket:
            self._raw_socket.close()
        super().connection_lost(exc)

    # Writing

    def is_live(self) -> bool:
        return self.handshake_complete and not (self.close_sent or self.transport.is_closing())

    def put(self, data: bytes) -> None:
        self.transport.write(data)

    def unsent_bytes(self) -> int:
        return self.transport.get_write_buffer_size()

    def raw_socket(self) -> socket.socket:
        """A copy, since the event loop lets nobody write to its own."""
        self._raw_socket = self._raw_socket or self.transport.get_extra_info("socket").dup()
        return self._raw_socket

    def pause_writing(self) -> None:
        """A close frame would only join the queue. Whoever comes back gets a whole state."""
        reset(self.transport)

    async def send(self, message: Any) -> None:
        """Whoever closes a socket need not know that it has gone already."""
        self.line.flush()
        if not (self.close_sent or self.transport.is_closing()):
            with suppress(ClientDisconnected):
                await super().send(message)

    # Reading

    def data_received(self, data: bytes) -> None:
        if rest := self.line.skim(data):
            self._unparsed_bytes += len(rest) if self.handshake_initiated else 0
            super().data_received(rest)

    def handle_events(self) -> None:
        for event in self.conn.events:
            if isinstance(event, Frame):
                self._unparsed_bytes -= size_from_client(bytes(event.data))
        super().handle_events()

    def is_between_messages(self) -> bool:
        return not (self._unparsed_bytes or self.frames)

    def has_queue(self) -> bool:
        return not self.queue.empty()

    def take_text(self, text: bytes) -> None:
        """uvicorn would stop reading after each, at two more system calls a message."""
        if self.line.takes_shortcut(text):
            return
        self.queue.put_nowait({"type": "websocket.receive", "text": text.decode()})
        if self.queue.qsize() >= MOST_QUEUED and not self.read_paused:
            # TCP now holds the sender back, and no frame is lost.
            self.read_paused = True
            self.transport.pause_reading()

    def handle_pong(self, event: Frame) -> None:
        self.line.on_pong()
        super().handle_pong(event)
