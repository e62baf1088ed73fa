"""Where a backup goes, and where one comes from."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone

from .archive import SUFFIX

STANDARD_STREAM = "-"


def dated(folder: Path, stem: str, suffix: str = SUFFIX) -> Path:
    """A name in `folder` that no file has yet."""
    name = f"{stem}-{timezone.now():%Y-%m-%d-%H%M%S}"
    paths = (folder / f"{name}{f'_{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not path.exists())


@contextmanager
def created(path: Path) -> Iterator[IO[bytes]]:
    """A file for its owner's eyes only, which appears whole or not at all, and replaces none."""
    if os.path.lexists(path):
        raise CommandError(f"{path} already exists. Choose another name.")
    handle, partial = tempfile.mkstemp(".partial", f".{path.name}.", path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        # Claims the name. A hard link would too, but memory sticks have none.
        path.touch(mode=0o600, exist_ok=False)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)


@contextmanager
def standard_output() -> Iterator[IO[bytes]]:
    if sys.stdout.isatty():
        raise CommandError(
            "A backup can't be written to a terminal. Add > FILE, and with Docker ask for no "
            "terminal: `docker compose exec -T`, or `docker exec` without -t."
        )
    # A buffer of its own, or Python would complain of a broken pipe once more as it exits.
    with open(sys.stdout.fileno(), "wb", closefd=False) as stream:
        yield stream


@contextmanager
def opened(name: str) -> Iterator[IO[bytes]]:
    """It can be read twice, so that all of it is checked before any of it is used."""
    with ExitStack() as files:
        if name != STANDARD_STREAM:
            stream: IO[bytes] = files.enter_context(Path(name).expanduser().open("rb"))
        elif sys.stdin.isatty():
            raise CommandError("Add < FILE, and with Docker use `docker compose run -T`.")
        else:
            stream = sys.stdin.buffer
        if not stream.seekable():
            copy = files.enter_context(tempfile.TemporaryFile(dir=settings.DATA_DIR))
            shutil.copyfileobj(stream, copy)
            copy.seek(0)
            stream = copy
        yield stream
