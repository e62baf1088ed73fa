"""Runs the site in a child process, and replaces it when code changes.

No broken file can end this process: it imports nothing after its start.
"""

import multiprocessing
import os
import socket
from collections.abc import Callable
from contextlib import suppress

from django.core.management import CommandError

from unoproject.development import child, sources

STOP_SECONDS = 5


class Site:
    """The child process, and the line on which it hears that pages have changed."""

    def __init__(self, place: child.Place, *, is_first: bool) -> None:
        context = multiprocessing.get_context("spawn")
        heard, self._line = context.Pipe(duplex=False)
        self._process = context.Process(target=child.run, args=(place, heard, is_first))
        self._process.start()
        heard.close()

    def has_ended(self) -> bool:
        return not self._process.is_alive()

    def reload_pages(self) -> None:
        with suppress(BrokenPipeError):
            self._line.send(None)

    def stop(self) -> None:
        self._process.terminate()
        self._process.join(STOP_SECONDS)
        self._process.kill()
        self._process.join()
        self._line.close()


def run(listener: socket.socket, say: Callable[[str], None], *, restarts: bool) -> None:
    """Serve until SIGINT or SIGTERM, which both arrive as KeyboardInterrupt."""
    place = _place(listener)
    changes = sources.changes()
    next(changes)
    site: Site | None = Site(place, is_first=True)
    try:
        for changed in changes:
            if restarts and (code := sorted(filter(sources.is_code, changed))):
                say(f"{code[0].relative_to(sources.ROOT)} changed. Restarting.")
                if site:
                    site.stop()
                site = Site(place, is_first=False)
            elif site and site.has_ended():
                if not restarts:
                    raise CommandError("The server has stopped.")
                say("The server has stopped. It starts again when a Python file changes.")
                site = None
            elif site and any(map(sources.is_in_pages, changed)):
                site.reload_pages()
    finally:
        if site:
            site.stop()


def _place(listener: socket.socket) -> child.Place:
    """While the port stays open here, a request made during a restart waits instead of failing."""
    if os.name == "posix" and listener.family == socket.AF_INET:
        return listener
    with listener:  # Daphne can't take over such a socket.
        host, port = listener.getsockname()[:2]
    return host, port
