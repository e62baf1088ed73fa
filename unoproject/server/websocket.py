"""Daphne's WebSocket, which by itself buffers without limit in both directions."""

import asyncio
from functools import cached_property
from typing import Any

from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

from .framing import short_text_at
from .line import DirectLine
from .transport import is_backed_up

CATCH_UP_SECONDS = 0.02


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    _is_paused = False

    @cached_property
    def line(self) -> DirectLine:
        return DirectLine(self)

    def serverSend(self, content: Any, binary: bool = False) -> None:
        # Autobahn raises on a closing socket, which would cut short a table's news to the others.
        if self.state == self.STATE_OPEN:
            super().serverSend(content, binary)

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:
        if is_backed_up(self.transport):
            # A close frame would only join the queue. Whoever comes back gets a whole state.
            self.dropConnection(abort=True)
        else:
            super().sendData(data, *args, **kwargs)

    def dataReceived(self, data: bytes) -> None:
        """Autobahn reads everything from the first frame that the line's shortcut won't take."""
        start = 0
        while self.line.shortcut and self._is_between_messages():
            found = short_text_at(data, start)
            if not (found and self._takes_shortcut(found[0])):
                break
            start = found[1]
        if start < len(data):
            super().dataReceived(data[start:])

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if not isBinary and self._takes_shortcut(payload):
            return
        super().onMessage(payload, isBinary)
        if not self._is_paused and self._is_behind():
            # TCP now holds the sender back, and no frame is lost.
            self._is_paused = True
            self.transport.pauseProducing()
            self._resume_when_caught_up()

    def onPong(self, payload: bytes) -> None:
        self.line.on_pong()

    def _is_between_messages(self) -> bool:
        is_busy = self.data or self.current_frame or self.inside_message
        # While its ping is unanswered, Autobahn wants to see any sign of life.
        return not (is_busy or self.autoPingTimeoutCall)

    def _takes_shortcut(self, text: bytes) -> bool:
        """Never past a frame that is waiting its turn, or once the client has been shut out."""
        if self.line.shortcut is None or self.state != self.STATE_OPEN:
            return False
        return bool(self.application_queue.empty()) and self.line.shortcut(text)

    def _is_behind(self) -> bool:
        return bool(self.application_queue.qsize() >= settings.MAX_QUEUED_FRAMES)

    def _resume_when_caught_up(self) -> None:
        if self.state == self.STATE_CLOSED:
            return
        if self._is_behind():
            asyncio.get_running_loop().call_later(CATCH_UP_SECONDS, self._resume_when_caught_up)
        else:
            self._is_paused = False
            self.transport.resumeProducing()
