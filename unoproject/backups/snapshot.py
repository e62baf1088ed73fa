"""Writes the database as it is at one instant, and holds up no move while doing so."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from typing import IO

from django.conf import settings
from django.core.management import CommandError
from django.db import connection, transaction
from django.utils import timezone

from . import archive, database
from .archive import Row


def write(stream: IO[bytes]) -> int:
    """Gives the number of rows."""
    if not database.applied_migrations():
        raise CommandError(
            f"There is no site in {database.name()}. "
            "Give this command the same --data-dir and DATABASE_URL as the server."
        )
    with _one_instant():
        applied = database.applied_migrations()
        names = database.site_tables(applied)
        _keep_migrations_off(names)
        header = archive.Header(
            format=archive.FORMAT,
            version=archive.VERSION,
            release=version("unoproject"),
            made_at=timezone.now(),
            secret_key=settings.SECRET_KEY,
            migrations=applied,
        )
        return archive.write(stream, header, ((_table(one), _batches(one)) for one in names))


@contextmanager
def _one_instant() -> Iterator[None]:
    if database.is_sqlite():
        # Not `atomic`, which takes the write lock here. A reader of the log holds up nobody.
        connection.cursor().execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.rollback()
    else:
        with transaction.atomic():
            connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield


def _keep_migrations_off(tables: list[str]) -> None:
    """On Postgres, a table that is rewritten meanwhile would look empty. Rows may still change."""
    if not database.is_sqlite():
        connection.cursor().execute(f"LOCK TABLE {database.quoted(*tables)} IN ACCESS SHARE MODE")


def _table(name: str) -> archive.Table:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT * FROM {database.quoted(name)} LIMIT 0")
        columns = [column[0] for column in cursor.description]
    return archive.Table(name, columns, database.last_id(name))


def _batches(table: str) -> Iterator[Sequence[Row]]:
    with connection.chunked_cursor() as cursor:
        cursor.execute(f"SELECT * FROM {database.quoted(table)}")
        while rows := cursor.fetchmany(database.ROWS_AT_A_TIME):
            yield rows
