"""A short way to and from a WebSocket, past ASGI's messages and the server's own framing."""

import asyncio
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from .framing import LAST_BINARY, LAST_TEXT, PING, frame, short_text_at

PING_SECONDS = 2.0
PONG_SECONDS = 2.0
SEND_BUFFER_BYTES = 16 * 1024
UNSENT_IN_KERNEL_BYTES = 512
# Linux would otherwise add frames to its last unsent packet, whatever the limit on unsent bytes.
SEND_FLAGS = socket.MSG_EOR if sys.platform == "linux" else 0


_lines_to_flush: list["DirectLine"] = []


class Link(Protocol):
    """What a line needs of a server's WebSocket."""

    def is_live(self) -> bool: ...

    def put(self, data: bytes) -> None:
        """Write it after all that is waiting, or drop a client that has stopped reading."""

    def unsent_bytes(self) -> int:
        """How much the operating system has yet to be given."""

    def raw_socket(self) -> socket.socket: ...

    def is_between_messages(self) -> bool:
        """Whether the server has made whole messages of all that it was given to read."""

    def has_queue(self) -> bool:
        """Whether messages are waiting for the application."""

    def take_text(self, text: bytes) -> None:
        """Treat it as a message that the server has read."""


class DirectLine:
    """`shortcut` gets each text ahead of the application's queue, and says if it took it."""

    def __init__(self, link: Link) -> None:
        self.shortcut: Callable[[bytes], bool] | None = None
        self._link = link
        self._waiting = b""
        self._socket: socket.socket | None = None
        self._pinged_at = 0.0
        self._awaits_pong = False
        self._answers_pings = False

    def tell(self, text: bytes) -> None:
        """All that it is told in one turn of the event loop goes out in one system call."""
        if not self._waiting:
            if not _lines_to_flush:
                asyncio.get_running_loop().call_soon(_flush_all)
            _lines_to_flush.append(self)
        self._waiting += frame(LAST_TEXT, text)

    def flush(self) -> None:
        """A server calls this before it closes the socket."""
        data, self._waiting = self._waiting, b""
        if data and self._link.is_live():
            self._link.put(data)

    def offer(self, snapshot: bytes) -> bool:
        """It goes straight to the operating system, or not at all."""
        self.flush()
        if not self._link.is_live():
            return False
        since_ping = time.monotonic() - self._pinged_at
        # Only a late pong tells of frames that are piling up in a proxy, or in the client itself.
        if self._awaits_pong and self._answers_pings and since_ping > PONG_SECONDS:
            return False
        pings = not self._awaits_pong and since_ping > PING_SECONDS
        is_sent = self._write(frame(LAST_BINARY, snapshot) + PING * pings)
        if is_sent and pings:
            self._pinged_at, self._awaits_pong = time.monotonic(), True
        return is_sent

    def skim(self, data: bytes) -> bytes:
        """Read the short texts that `data` begins with, and leave the rest to the server."""
        link, start = self._link, 0
        while start < len(data) and link.is_live() and link.is_between_messages():
            if (found := short_text_at(data, start)) is None:
                break
            text, start = found
            link.take_text(text)
        return data[start:]

    def takes_shortcut(self, text: bytes) -> bool:
        """Never past a frame that is waiting its turn, or once the client has been shut out."""
        if self.shortcut is None or not self._link.is_live() or self._link.has_queue():
            return False
        return self.shortcut(text)

    def on_pong(self) -> None:
        self._awaits_pong, self._answers_pings = False, True

    def _write(self, data: bytes) -> bool:
        if self._link.unsent_bytes():
            return False
        try:
            self._socket = self._socket or _with_small_buffers(self._link.raw_socket())
        except OSError:  # The process has no file to spare for a copy of the socket.
            self._link.put(data)
            return True
        try:
            sent = self._socket.send(data, SEND_FLAGS)
        except OSError:  # It is full, or else broken, which the server will find for itself.
            return False
        if sent < len(data):
            self._link.put(data[sent:])
        return True


def _flush_all() -> None:
    lines = _lines_to_flush.copy()
    _lines_to_flush.clear()
    for line in lines:
        line.flush()


def _with_small_buffers(connection: socket.socket) -> socket.socket:
    """Left alone, the system would hold minutes of snapshots for a client that has stopped."""
    with suppress(OSError):
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
        if limit := getattr(socket, "TCP_NOTSENT_LOWAT", None):
            connection.setsockopt(socket.IPPROTO_TCP, limit, UNSENT_IN_KERNEL_BYTES)
    return connection
