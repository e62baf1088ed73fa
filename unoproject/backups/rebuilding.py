"""Fills an empty database from a backup: the tables of its day, its rows, then every migration."""

from base64 import b64decode
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice
from math import inf
from typing import IO, Any, TypeAlias

from django.core.management import CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import CharField, Field, Model, TextField

from game.models import Connection, Lease, Process, Screen
from game.services import leases, presence
from unoproject.server.schema import MigrationName

from . import archive, database

Fields: TypeAlias = "list[Field[Any, Any]]"

# JSON is kept as its text, so it goes back in as it came out.
AS_WRITTEN = ("AutoField", "BooleanField", "CharField", "IntegerField", "JSONField", "TextField")
PARSERS: dict[str, Callable[[Any], Any]] = {
    "BinaryField": b64decode,
    "DurationField": lambda microseconds: microseconds * archive.MICROSECOND,
}


def rebuild(stream: IO[bytes], header: archive.Header) -> None:
    _migrate(only=set(header.migrations))
    with transaction.atomic():
        _fill(stream, header)
        connection.check_constraints()
    _migrate()
    # Nothing is left to apply, but this adds any new permissions and content types.
    call_command("migrate", interactive=False, verbosity=0)
    _forget_the_old_servers()


def _migrate(only: Collection[MigrationName] | None = None) -> None:
    def settle(action: str, *_details: object) -> None:
        # Postgres alters no table whose keys are yet to be checked in this transaction.
        if action == "apply_success" and connection.in_atomic_block:
            connection.check_constraints()

    executor = MigrationExecutor(connection, settle)
    latest = executor.loader.graph.leaf_nodes()
    plan = [
        (step, backwards)
        for step, backwards in executor.migration_plan(latest)
        if only is None or (step.app_label, step.name) in only
    ]
    if plan:
        executor.migrate(latest, plan)


def _fill(stream: IO[bytes], header: archive.Header) -> None:
    models = database.models_after(header.migrations).get_models(include_auto_created=True)
    unfilled = {model._meta.db_table: model for model in models if not model._meta.proxy}
    for table, rows in archive.tables(stream):
        if table.name not in unfilled:
            raise _mismatch(table.name)
        fields = _fields(unfilled.pop(table.name), table)
        fitting = rows if database.is_sqlite() else _fit_for_postgres(rows, fields)
        try:
            _insert(table, _converted(fitting, fields))
        except database.ERRORS as error:
            raise CommandError(f"Can't restore {table.name}: {database.reason(error)}") from error
        if table.last_id:
            database.set_last_id(table.name, table.last_id)
    if unfilled:
        raise _mismatch(min(unfilled))


def _fields(model: type[Model], table: archive.Table) -> Fields:
    fields = {field.column: field for field in model._meta.local_concrete_fields}
    if fields.keys() != set(table.columns):
        raise _mismatch(table.name)
    return [fields[column] for column in table.columns]


def _mismatch(table: str) -> CommandError:
    return CommandError(f"The backup's {table} is not the table that its migrations make.")


def _fit_for_postgres(rows: Iterable[list[Any]], fields: Fields) -> Iterator[list[Any]]:
    """SQLite stores text that Postgres refuses, and Postgres wouldn't say in which row."""
    texts = [(at, one) for at, one in enumerate(fields) if isinstance(one, CharField | TextField)]
    key = next(at for at, one in enumerate(fields) if one.primary_key)
    for row in rows:
        for index, field in texts:
            text = row[index] or ""
            is_too_long = isinstance(field, CharField) and len(text) > (field.max_length or inf)
            if is_too_long or "\0" in text:
                fault = f"over {field.max_length} characters" if is_too_long else "a NUL character"
                raise CommandError(
                    f"Postgres can't store row {row[key]} of {field.model._meta.db_table}, whose "
                    f"{field.column} has {fault}. Change it on SQLite, and back up again."
                )
        yield row


def _converted(rows: Iterable[list[Any]], fields: Fields) -> Iterator[list[Any]]:
    stored_as = [getattr(field, "target_field", field) for field in fields]
    special = [
        (index, field, PARSERS.get(field.get_internal_type(), field.to_python))
        for index, field in enumerate(stored_as)
        if not field.get_internal_type().endswith(AS_WRITTEN)
    ]
    direct = connections[DEFAULT_DB_ALIAS]  # `connection` would look it up for every value.
    for row in rows:
        for index, field, parse in special:
            if row[index] is not None:
                row[index] = field.get_db_prep_value(parse(row[index]), direct)
        yield row


def _insert(table: archive.Table, rows: Iterator[list[Any]]) -> None:
    """Not through the models, which would stamp rows with today's date."""
    target = f"{database.quoted(table.name)} ({database.quoted(*table.columns)})"
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {database.quoted(table.name)}")  # What a migration put there.
        if database.is_sqlite():
            places = ", ".join(["%s"] * len(table.columns))
            # Given an iterator, Django would keep every row of it in memory.
            while batch := list(islice(rows, database.ROWS_AT_A_TIME)):
                cursor.executemany(f"INSERT INTO {target} VALUES ({places})", batch)
        else:
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)


def _forget_the_old_servers() -> None:
    """As after a crash: whoever was connected is away, and no arena is being played."""
    Process.objects.all().delete()
    while Connection.objects.exists() or Screen.objects.exists():
        presence.reap()
    for lease in Lease.objects.exclude(process=leases.NOBODY):
        leases.release(leases.Tenure(lease.room_id, lease.process, lease.term, is_takeover=False))
    Lease.objects.all().delete()
