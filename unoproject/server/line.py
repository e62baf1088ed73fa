"""A short way to and from a WebSocket, for an arena's many small frames."""

import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from .framing import PING, binary_frame
from .transport import unsent_bytes

PING_SECONDS = 2.0
PONG_SECONDS = 2.0
SEND_BUFFER_BYTES = 16 * 1024
UNSENT_IN_KERNEL_BYTES = 512
# Linux would otherwise add frames to its last unsent packet, whatever the limit on unsent bytes.
SEND_FLAGS = socket.MSG_EOR if sys.platform == "linux" else 0


class DirectLine:
    """Snapshots go straight to the operating system, or not at all.

    `shortcut` gets each text frame ahead of the application's queue, and says if it took it.
    """

    def __init__(self, protocol: Any) -> None:
        self.shortcut: Callable[[bytes], bool] | None = None
        self._protocol = protocol
        self._socket: socket.socket | None = None
        self._was_queued = False
        self._pinged_at = 0.0
        self._awaits_pong = False
        self._answers_pings = False

    def offer(self, frame: bytes) -> bool:
        if self._protocol.state != self._protocol.STATE_OPEN:
            return False
        since_ping = time.monotonic() - self._pinged_at
        # Only a late pong tells of frames that are piling up in a proxy, or in the client itself.
        if self._awaits_pong and self._answers_pings and since_ping > PONG_SECONDS:
            return False
        pings = not self._awaits_pong and since_ping > PING_SECONDS
        is_sent = self._write(binary_frame(frame) + PING * pings)
        if is_sent and pings:
            self._pinged_at, self._awaits_pong = time.monotonic(), True
        return is_sent

    def tell(self, text: str) -> None:
        self._protocol.serverSend(text)

    def on_pong(self) -> None:
        self._awaits_pong, self._answers_pings = False, True

    def _write(self, data: bytes) -> bool:
        transport = self._protocol.transport
        was_queued, self._was_queued = self._was_queued, unsent_bytes(transport) > 0
        if self._was_queued:
            # A text frame may have been queued only a moment ago, so one snapshot can follow it.
            if not was_queued:
                transport.write(data)
            return not was_queued
        self._socket = self._socket or _with_small_buffers(transport.socket)
        try:
            sent = self._socket.send(data, SEND_FLAGS)
        except OSError:  # It is full, or else broken, which Twisted will find for itself.
            return False
        if sent < len(data):
            transport.write(data[sent:])
        return True


def _with_small_buffers(connection: socket.socket) -> socket.socket:
    """Left alone, the system would hold minutes of snapshots for a client that has stopped."""
    with suppress(OSError):
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
        if limit := getattr(socket, "TCP_NOTSENT_LOWAT", None):
            connection.setsockopt(socket.IPPROTO_TCP, limit, UNSENT_IN_KERNEL_BYTES)
    return connection
