"""Daphne's WebSocket, which by itself buffers without limit in both directions."""

import asyncio
import socket
from typing import Any

from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

from unoproject.server.line import DirectLine

from .transport import is_backed_up, unsent_bytes

CATCH_UP_SECONDS = 0.02
MOST_QUEUED = settings.MAX_QUEUED_FRAMES


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.line = DirectLine(self)
        self._is_paused = False

    # Writing

    def is_live(self) -> bool:
        return bool(self.state == self.STATE_OPEN)

    def put(self, data: bytes) -> None:
        """Twisted would first ask the system whether it may write, and then take back the ask."""
        try:
            sent = 0 if unsent_bytes(self.transport) else self.transport.socket.send(data)
        except OSError:  # It is full, or else broken, which Twisted will find for itself.
            sent = 0
        if sent < len(data):
            self.sendData(data[sent:])

    def unsent_bytes(self) -> int:
        return unsent_bytes(self.transport)

    def raw_socket(self) -> socket.socket:
        raw: socket.socket = self.transport.socket
        return raw

    def handle_reply(self, message: dict[str, Any]) -> None:
        self.line.flush()
        # Autobahn raises if it is given a message for a closing socket.
        if self.is_live() or message["type"] != "websocket.send":
            super().handle_reply(message)

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:
        if is_backed_up(self.transport):
            # A close frame would only join the queue. Whoever comes back gets a whole state.
            self.dropConnection(abort=True)
        else:
            super().sendData(data, *args, **kwargs)

    # Reading

    def dataReceived(self, data: bytes) -> None:
        if rest := self.line.skim(data):
            super().dataReceived(rest)

    def is_between_messages(self) -> bool:
        is_busy = self.data or self.current_frame or self.inside_message
        # While its ping is unanswered, Autobahn wants to see any sign of life.
        return not (is_busy or self.autoPingTimeoutCall)

    def has_queue(self) -> bool:
        return not self.application_queue.empty()

    def take_text(self, text: bytes) -> None:
        self.onMessage(text, isBinary=False)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if not isBinary and self.line.takes_shortcut(payload):
            return
        super().onMessage(payload, isBinary)
        if self._is_behind() and not self._is_paused:
            # TCP now holds the sender back, and no frame is lost.
            self._is_paused = True
            self.transport.pauseProducing()
            self._resume_when_caught_up()

    def onPong(self, payload: bytes) -> None:
        self.line.on_pong()

    def _is_behind(self) -> bool:
        return bool(self.application_queue.qsize() >= MOST_QUEUED)

    def _resume_when_caught_up(self) -> None:
        if self.state == self.STATE_CLOSED:
            return
        if self._is_behind():
            asyncio.get_running_loop().call_later(CATCH_UP_SECONDS, self._resume_when_caught_up)
        else:
            self._is_paused = False
            self.transport.resumeProducing()
