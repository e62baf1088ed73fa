"""Runs several workers on one listening socket, and replaces any that dies."""

import logging
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from django.core.management import CommandError

from unoproject.server import signals, tallies, worker

logger = logging.getLogger(__name__)


def run(server: str, listener: socket.socket, count: int, on_ready: Callable[[], None]) -> None:
    """Serve until SIGINT or SIGTERM, which both arrive as KeyboardInterrupt."""
    with tallies.shared():
        try:
            workers = _start(server, listener, count)
            on_ready()
            while True:
                ended = wait([process.sentinel for process in workers])
                for process in [one for one in workers if one.sentinel in ended]:
                    logger.error("A worker ended unexpectedly. Starting another.")
                    process.join()
                    tallies.forget(process.pid)
                    workers.remove(process)
                workers += _start(server, listener, count - len(workers))
        finally:
            # Or the system would go on taking connections that no worker will answer.
            listener.close()
            _stop_all()


def _start(server: str, listener: socket.socket, count: int) -> list[BaseProcess]:
    """Start workers and wait until they all serve."""
    # A forked worker would share the database pool's connections and lack its threads.
    context = multiprocessing.get_context("spawn")
    starting: dict[BaseProcess, Connection] = {}
    for _ in range(count):
        news, ready = context.Pipe(duplex=False)
        process = context.Process(target=_work, args=(server, listener, ready))
        _start_deaf_to_ctrl_c(process)
        ready.close()
        starting[process] = news
    try:
        for news in starting.values():
            news.recv()
    except EOFError:
        raise CommandError("A worker failed to start.") from None
    return list(starting)


def _start_deaf_to_ctrl_c(process: BaseProcess) -> None:
    """It reaches the whole process group, even in mid-import. The supervisor alone acts on it."""
    own = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        process.start()
    finally:
        signal.signal(signal.SIGINT, own)


def _stop_all() -> None:
    workers = multiprocessing.active_children()
    for process in workers:
        process.terminate()
    deadline = time.monotonic() + signals.SUPERVISOR_SECONDS
    for process in workers:
        process.join(max(deadline - time.monotonic(), 0))
        process.kill()


def _work(server: str, listener: socket.socket, ready: Connection) -> None:
    threading.Thread(target=_stop_with_supervisor, daemon=True).start()
    with suppress(BrokenPipeError):
        worker.run(server, listener, lambda: ready.send(True))


def _stop_with_supervisor() -> None:
    """A worker that outlived a killed supervisor would hold the port for good."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        tallies.discard()
        os.kill(os.getpid(), signal.SIGTERM)
