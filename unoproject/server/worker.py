"""One serving process, on a socket that is already listening."""

import asyncio
import socket
import sys
from collections.abc import Callable
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.urls import get_resolver
from django.utils.module_loading import import_string

from game.runtime.tasks import started
from unoproject import open_files

from . import collector
from .drain import Drainable
from .signals import exit_within

SERVERS = ("daphne", "uvicorn")
MOST_OPEN_FILES = 65_536
LAST_THREAD_SECONDS = 1


def run(server: str, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve until SIGINT or SIGTERM."""
    application = import_string(settings.ASGI_APPLICATION)
    serve = import_string(f"unoproject.server.on_{server}.server.serve")
    # Invitations must not name a LAN address at which nobody listens.
    binding = {"loopback_only": ip_address(listener.getsockname()[0]).is_loopback}

    def bound(scope: dict[str, Any], receive: Any, send: Any) -> Any:
        return application(scope | binding, receive, send)

    def begin() -> None:
        # Daphne calls this just before its loop runs.
        asyncio.get_event_loop().call_soon(started.send, None)
        on_ready()

    get_resolver().url_patterns  # noqa: B018 - It imports the views.
    open_files.allow_up_to(MOST_OPEN_FILES)
    collector.take_over()
    try:
        serve(Drainable(bound), listener, begin)
    finally:
        exit_within(LAST_THREAD_SECONDS, status=int(isinstance(sys.exception(), Exception)))
