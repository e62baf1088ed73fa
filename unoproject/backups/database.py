"""The site's database as tables and counters, whichever release last migrated it."""

import signal
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

import psycopg
from django import db
from django.apps.registry import Apps
from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from game.management.terminal import INTERRUPTED
from unoproject.server import schema
from unoproject.server.schema import MigrationName

ERRORS = (db.Error, psycopg.Error, sqlite3.Error)
ROWS_AT_A_TIME = 1000


@contextmanager
def in_use() -> Iterator[None]:
    """For a whole command: no time limits, one line for a failure, and a clean end on SIGTERM."""
    # The pool's connections give up within seconds, and it hides why one can't be opened.
    connection.settings_dict["OPTIONS"].pop("pool", None)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except ERRORS as error:
        raise CommandError(f"Can't use {name()}: {reason(error)}") from error
    except KeyboardInterrupt:
        raise CommandError("Stopped.", returncode=INTERRUPTED) from None


def is_sqlite() -> bool:
    return connection.vendor == "sqlite"


def name() -> str:
    return f"the database in {settings.DATA_DIR}" if is_sqlite() else "the database at DATABASE_URL"


def reason(error: Exception) -> str:
    """Only the first line, since the rest may quote a row."""
    return str(error).partition("\n")[0]


def sqlite_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def applied_migrations() -> list[MigrationName]:
    if is_sqlite() and not sqlite_file().exists():  # Connecting would make it.
        return []
    return sorted(MigrationRecorder(connection).applied_migrations())


def models_after(applied: Collection[MigrationName]) -> Apps:
    """The models as they were once those migrations had been applied."""
    loader = MigrationLoader(None)
    return loader.project_state([one for one in applied if one in loader.graph.nodes]).apps


def site_tables(applied: Collection[MigrationName]) -> list[str]:
    """Without the record of migrations, and without others' tables in the same database."""
    if not applied:
        return []
    models = models_after(applied).get_models(include_auto_created=True)
    known = {model._meta.db_table for model in models}
    # A later release's tables can be told only by their names.
    later = tuple(f"{app}_" for app, _name in schema.unknown_among(applied))
    present = connection.introspection.table_names()
    return [table for table in present if table in known or table.startswith(later)]


def quoted(*names: str) -> str:
    return ", ".join(map(connection.ops.quote_name, names))


def has_rows(table: str) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT 1 FROM {quoted(table)} LIMIT 1")
        return cursor.fetchone() is not None


def last_id(table: str) -> int | None:
    """None if the table's keys are not counted, or it has never had a row."""
    with connection.cursor() as cursor:
        if is_sqlite():
            cursor.execute("SELECT seq FROM sqlite_sequence WHERE name = %s", [table])
        elif sequence := _sequence(table):
            cursor.execute(f"SELECT last_value FROM {quoted(sequence)} WHERE is_called")
        else:
            return None
        (last,) = cursor.fetchone() or (None,)
        return last or None


def set_last_id(table: str, last: int) -> None:
    with connection.cursor() as cursor:
        if is_sqlite():
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        elif sequence := _sequence(table):
            cursor.execute("SELECT setval(%s, %s)", [quoted(sequence), last])


def _sequence(table: str) -> str | None:
    with connection.cursor() as cursor:
        sequences = connection.introspection.get_sequences(cursor, table)
    return sequences[0]["name"] if sequences else None
