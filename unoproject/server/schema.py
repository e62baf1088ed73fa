"""Migrates the database, one server at a time, so that several may start at once."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import psycopg
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from filelock import FileLock

from . import occupancy

ADVISORY_LOCK = int.from_bytes(b"migrate")

MigrationName = tuple[str, str]
"""An app's label, and the name of one of its migrations."""


def migrate() -> None:
    """Make the database ready for this process, which no restore may then pull it from under."""
    occupancy.move_in()
    with migration_lock():
        call_command("migrate", interactive=False, verbosity=0)
        connection.close()


def missing_from(applied: Iterable[MigrationName]) -> list[MigrationName]:
    """This release's migrations that are yet to be applied."""
    return sorted(MigrationLoader(None).graph.nodes.keys() - set(applied))


def unknown_among(applied: Iterable[MigrationName]) -> list[MigrationName]:
    """Those that only a later release can have applied."""
    return sorted(set(applied) - MigrationLoader(None).disk_migrations.keys())


@contextmanager
def migration_lock() -> Iterator[None]:
    if connection.vendor == "postgresql":
        # Outside the pool: closing it frees the lock, and failing to open it says why.
        with psycopg.connect(**connection.get_connection_params(), autocommit=True) as holder:
            holder.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
            yield
    else:
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            yield
