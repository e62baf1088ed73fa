"""One Daphne, on a socket that is already listening."""

import gc
import os
import socket
import sys
from collections.abc import Callable
from ipaddress import ip_address

from django.conf import settings
from django.urls import get_resolver
from django.utils.module_loading import import_string


def run(listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve until SIGINT or SIGTERM."""
    application = import_string(settings.ASGI_APPLICATION)
    # Importing Daphne installs Twisted's reactor, which only a serving process should have.
    from unoproject.server.bounded import BoundedServer  # noqa: PLC0415

    # Invitations must not name a LAN address at which nobody listens.
    binding = {"loopback_only": ip_address(listener.getsockname()[0]).is_loopback}
    server = BoundedServer(
        lambda scope, receive, send: application(scope | binding, receive, send),
        endpoints=[_endpoint(listener)],
        http_timeout=settings.RESPONSE_SECONDS,
        websocket_max_message_size=settings.DAPHNE_WEBSOCKET_MAX_MESSAGE_SIZE,
        websocket_max_frame_size=settings.DAPHNE_WEBSOCKET_MAX_FRAME_SIZE,
        ready_callable=on_ready,
    )
    _spare_the_collector()
    server.run()
    if server.abort_start:
        sys.exit(1)


def _spare_the_collector() -> None:
    """Or each full collection would go through all the code, and stop every arena for a tick."""
    get_resolver().url_patterns  # noqa: B018 - It imports the views.
    gc.freeze()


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
