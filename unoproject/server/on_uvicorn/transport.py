"""Dropping a connection as Twisted does."""

import socket
import struct
from asyncio import Transport
from contextlib import suppress

NO_LINGERING = struct.pack("ii", 1, 0)


def reset(transport: Transport) -> None:
    """After `abort` alone, the system would keep all that the client has not read."""
    with suppress(OSError):
        if line := transport.get_extra_info("socket"):
            line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, NO_LINGERING)
    transport.abort()
