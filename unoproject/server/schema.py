"""Migrates the database, one server at a time, so that several may start at once."""

from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from filelock import FileLock

ADVISORY_LOCK = int.from_bytes(b"migrate")


def migrate() -> None:
    with _migration_lock():
        call_command("migrate", interactive=False, verbosity=0)
        connection.close()


@contextmanager
def _migration_lock() -> Iterator[None]:
    if connection.vendor == "postgresql":
        # Outside the pool: closing it frees the lock, and failing to open it says why.
        with psycopg.connect(**connection.get_connection_params(), autocommit=True) as holder:
            holder.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
            yield
    else:
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            yield
