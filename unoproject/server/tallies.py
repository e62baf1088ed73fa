"""The folder where a server's workers keep their metrics, so that any one can add them up."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from prometheus_client import multiprocess

# prometheus_client reads it as it is imported, which a worker does afresh.
VARIABLE = "PROMETHEUS_MULTIPROC_DIR"


@contextmanager
def shared() -> Iterator[None]:
    """For the workers that are started inside it."""
    os.environ[VARIABLE] = tempfile.mkdtemp(prefix="metrics-", dir=settings.CACHE_DIR)
    try:
        yield
    finally:
        discard()


def discard() -> None:
    shutil.rmtree(os.environ[VARIABLE], ignore_errors=True)


def are_shared() -> bool:
    return VARIABLE in os.environ


def forget(process_id: int | None) -> None:
    """A dead worker's sockets are gone. What it had counted stays in the totals."""
    multiprocess.mark_process_dead(process_id)  # type: ignore[no-untyped-call]


def workers() -> list[int]:
    """The process ids of those that are alive."""
    files = Path(os.environ[VARIABLE]).glob("gauge_livesum_*.db")
    return sorted(int(file.stem.rpartition("_")[2]) for file in files)
