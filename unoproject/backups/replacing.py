"""Puts a new database in the place of the site's, all of it or none."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction

from . import database


def blank_database(*, damaged_goes_to: Path | None) -> AbstractContextManager[None]:
    """In the block, Django's connection is to an empty database. It becomes the site's at the end.

    A SQLite file that can't be read is moved to `damaged_goes_to` at that point.
    """
    return _new_file(damaged_goes_to) if database.is_sqlite() else _one_transaction()


@contextmanager
def _one_transaction() -> Iterator[None]:
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL lock_timeout = '10s'")
        tables = [*database.site_tables(database.applied_migrations()), "django_migrations"]
        cursor.execute(f"DROP TABLE IF EXISTS {database.quoted(*tables)}")
        yield


@contextmanager
def _new_file(damaged_goes_to: Path | None) -> Iterator[None]:
    """Django can't change SQLite's tables inside a transaction, so they are built aside."""
    real, scratch = database.sqlite_file(), settings.DATA_DIR / "restoring"
    shutil.rmtree(scratch, ignore_errors=True)  # Of a restore that was killed.
    scratch.mkdir(mode=0o700)
    try:
        _connect_to(scratch / real.name)
        # It need not survive a crash, and a log would hold every row a second time.
        connection.cursor().executescript("PRAGMA journal_mode = DELETE; PRAGMA synchronous = OFF")
        yield
        if damaged_goes_to:
            _move_aside(real, damaged_goes_to)
        # One transaction on the real file. Renaming over it would leave its log to the new one.
        with closing(sqlite3.connect(real, timeout=10)) as target:
            connection.connection.backup(target, progress=_give_up_if_locked)
    finally:
        _connect_to(real)
        shutil.rmtree(scratch, ignore_errors=True)


def _connect_to(file: Path) -> None:
    connection.close()
    connection.settings_dict["NAME"] = file


def _move_aside(file: Path, target: Path) -> None:
    for ending in ("", "-wal", "-shm"):
        if (part := Path(f"{file}{ending}")).exists():
            part.rename(f"{target}{ending}")


def _give_up_if_locked(status: int, _remaining: int, _total: int) -> None:
    if status == sqlite3.SQLITE_BUSY:
        raise sqlite3.OperationalError("another program has it locked")
