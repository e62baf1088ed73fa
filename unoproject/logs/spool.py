"""Writing the log on a thread of its own, so that a pipe that nobody reads can't stall a game."""

import logging
import os
import queue
import select
import threading
from contextlib import suppress

STDERR = 2
MOST_WAITING = 10_000
FLUSH_SECONDS = 0.2


class Spool(logging.Handler):
    """When too many lines wait, new ones are dropped, and a later line says how many."""

    def __init__(self, descriptor: int = STDERR) -> None:
        super().__init__()
        self._descriptor = descriptor
        self._waiting: queue.SimpleQueue[bytes | threading.Event] = queue.SimpleQueue()
        self._dropped = 0
        self._writer = threading.Thread(target=self._write_forever, name="log", daemon=True)
        self._writer.start()

    def emit(self, record: logging.LogRecord) -> None:
        if self._waiting.qsize() >= MOST_WAITING:
            self._dropped += 1
            return
        if dropped := self._dropped:
            self._dropped = 0
            note = "%s lines were dropped, because the log wasn't being read"
            self._put(logging.LogRecord(__name__, logging.WARNING, "", 0, note, (dropped,), None))
        self._put(record)

    def flush(self) -> None:
        written = threading.Event()
        self._waiting.put(written)
        written.wait(FLUSH_SECONDS)

    def _put(self, record: logging.LogRecord) -> None:
        try:
            self._waiting.put(f"{self.format(record)}\n".encode(errors="backslashreplace"))
        except Exception:
            self.handleError(record)

    def _write_forever(self) -> None:
        while True:
            line = self._waiting.get()
            if isinstance(line, threading.Event):
                line.set()
                continue
            # Not through sys.stderr: Python can't exit while a thread waits in there.
            with suppress(OSError):
                self._write(line)

    def _write(self, line: bytes) -> None:
        while line:
            try:
                line = line[os.write(self._descriptor, line) :]
            except BlockingIOError:  # Whoever shares the pipe has made it so.
                select.select([], [self._descriptor], [])
