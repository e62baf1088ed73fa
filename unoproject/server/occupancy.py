"""Keeps servers and a restore out of each other's way in the data folder.

The system frees the lock when its process ends, however it ends.
"""

import atexit
import logging
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.conf import settings
from django.core.management import CommandError
from filelock import ReadWriteLock, Timeout

from unoproject import environment, storage

LOOK_EVERY_SECONDS = 0.25

logger = logging.getLogger(__name__)


class Occupied(Exception):
    """Another process is using the data folder."""


def move_in() -> None:
    """Wait for a restore to end, then keep any other away for as long as this process lives."""
    lock = _lock()
    if not _shares(lock):
        logger.warning("Waiting for a restore to end")
        # In short waits, since filelock can't be interrupted cleanly in the middle of one.
        while not _shares(lock):
            time.sleep(LOOK_EVERY_SECONDS)
    atexit.register(lock.close)
    has_own_key = not environment.text("SECRET_KEY")
    if has_own_key and storage.secret_key(settings.DATA_DIR) != settings.SECRET_KEY:
        raise CommandError("A restore has just replaced the secret key. Run this again.")


@contextmanager
def alone() -> Iterator[None]:
    with ExitStack() as held:
        try:
            held.enter_context(_lock().write_lock(blocking=False))
        except Timeout:
            raise Occupied from None
        yield


def _shares(lock: ReadWriteLock) -> bool:
    try:
        lock.acquire_read(blocking=False)
    except Timeout:
        return False
    return True


def _lock() -> ReadWriteLock:
    return ReadWriteLock(settings.DATA_DIR / "in-use.lock", is_singleton=False)
