"""One serving process, on a socket that is already listening."""

import os
import socket
import sys
import threading
from collections.abc import Callable
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.urls import get_resolver
from django.utils.module_loading import import_string

from unoproject import open_files

from . import collector

SERVERS = ("daphne", "uvicorn")
MOST_OPEN_FILES = 65_536
LAST_THREAD_SECONDS = 2


def run(server: str, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve until SIGINT or SIGTERM."""
    application = import_string(settings.ASGI_APPLICATION)
    serve = import_string(f"unoproject.server.on_{server}.server.serve")
    # Invitations must not name a LAN address at which nobody listens.
    binding = {"loopback_only": ip_address(listener.getsockname()[0]).is_loopback}

    def bound(scope: dict[str, Any], receive: Any, send: Any) -> Any:
        return application(scope | binding, receive, send)

    get_resolver().url_patterns  # noqa: B018 - It imports the views.
    open_files.allow_up_to(MOST_OPEN_FILES)
    collector.take_over()
    try:
        serve(bound, listener, on_ready)
    finally:
        _end_soon(status=int(isinstance(sys.exception(), Exception)))


def _end_soon(status: int) -> None:
    """Python waits for every thread, and a request's may be waiting for the loop that has stopped.

    Nothing is lost by not waiting: whatever was acknowledged is committed.
    """
    deadline = threading.Timer(LAST_THREAD_SECONDS, os._exit, [status])
    deadline.daemon = True
    deadline.start()
