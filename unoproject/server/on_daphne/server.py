"""Daphne, with bounds on what one connection can cost."""

import asyncio
import os
import socket
import sys
from collections.abc import Callable
from typing import Any

from daphne.server import Server
from django.conf import settings
from twisted.internet import reactor
from twisted.internet.defer import Deferred

from unoproject.server.drain import Drainable

from .http import BoundedChannel
from .websocket import BoundedSocket


class BoundedServer(Server):  # type: ignore[misc]
    def listen_success(self, port: Any) -> None:
        """The first hook after `run` has made its factories, and before any connection."""
        self.http_factory.protocol = BoundedChannel
        self.ws_factory.protocol = BoundedSocket
        # So that an oversized frame gets close code 1009, and isn't taken for a network fault.
        self.ws_factory.setProtocolOptions(failByDrop=False)
        self._port = port
        super().listen_success(port)

    def kill_all_applications(self) -> Any:
        """Daphne's hook for a stop. The reactor runs on until what it returns is done."""
        return Deferred.fromFuture(asyncio.ensure_future(self._stop()))

    async def _stop(self) -> None:
        self._port.stopListening()
        await self.application.drain(_is_transferring)

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, BoundedSocket):
            scope["line"] = protocol.line
        return super().create_application(protocol, scope)


def serve(application: Drainable, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    server = BoundedServer(
        application,
        endpoints=[_endpoint(listener)],
        http_timeout=settings.RESPONSE_SECONDS,
        ping_interval=settings.PING_SECONDS,
        ping_timeout=settings.PONG_SECONDS,
        websocket_max_message_size=settings.DAPHNE_WEBSOCKET_MAX_MESSAGE_SIZE,
        websocket_max_frame_size=settings.DAPHNE_WEBSOCKET_MAX_FRAME_SIZE,
        ready_callable=on_ready,
    )
    server.run()
    if server.abort_start:
        sys.exit(1)


def _is_transferring() -> bool:
    protocols = (getattr(reader, "protocol", None) for reader in reactor.getReaders())
    is_receiving = any(isinstance(one, BoundedChannel) and one.is_receiving for one in protocols)
    return is_receiving or bool(reactor.getWriters())


def _endpoint(listener: socket.socket) -> str:
    """Give the socket up to Twisted, as an endpoint description."""
    if os.name == "posix" and listener.family == socket.AF_INET:
        listener.setblocking(False)
        return f"fd:fileno={listener.detach()}"
    # Daphne adopts only IPv4 sockets, and none on Windows. There it opens the port again.
    host, port = listener.getsockname()[:2]
    listener.close()
    interface = host.replace(":", r"\:")
    return f"tcp:port={port}:interface={interface}"
