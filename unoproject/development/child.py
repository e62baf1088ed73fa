"""The process that serves under `runserver`, from one restart to the next."""

import os
import signal
import socket
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection

import django
from django.core.management import BaseCommand, CommandError

from unoproject.development.live_reload import editions
from unoproject.server import schema, worker
from unoproject.server.listener import listen

Place = socket.socket | tuple[str, int]
"""A listening socket, or where to open one."""


def run(place: Place, line: Connection, is_first: bool) -> None:
    # Ctrl-C reaches the whole process group. The parent alone acts on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(OSError):  # multiprocessing has taken away what breakpoint() reads from.
        sys.stdin = os.fdopen(0, closefd=False)
    threading.Thread(target=_follow_parent, args=[line], daemon=True).start()
    django.setup()
    try:
        BaseCommand().check()
        schema.migrate()
        listener = listen(*place) if isinstance(place, tuple) else place
    except CommandError as problem:
        sys.exit(str(problem))
    news = _welcome(listener) if is_first else "Ready."
    worker.run("daphne", listener, lambda: print(news, flush=True))  # noqa: T201


def _welcome(listener: socket.socket) -> str:
    # These import models, so Django has to be set up first.
    from unoproject.server.banner import banner  # noqa: PLC0415
    from unoproject.server.first_admin import has_admin  # noqa: PLC0415

    host, port = listener.getsockname()[:2]
    return banner(host, port, sys.stdout.encoding, needs_admin=not has_admin())


def _follow_parent(line: Connection) -> None:
    """The line closes if the parent is killed, and an orphan would hold the port for good."""
    with suppress(EOFError, BrokenPipeError):
        while True:
            line.recv()
            editions.advance()
    os.kill(os.getpid(), signal.SIGTERM)
