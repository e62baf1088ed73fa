"""Rows of the move log without the ORM, whose work on one is more than all the rest of a move."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections

# Older SQLites take 999 parameters in one statement.
MOST_ROWS = 90


class Entry(msgspec.Struct, frozen=True):
    """The columns of a `Move`, less its key."""

    match_id: int
    number: int
    source: str
    move: str
    events: list[Any]
    state: dict[str, Any]
    made_at: datetime
    seat: int | None = None
    player_id: int | None = None
    client_id: str = ""
    aside: bool = False


COLUMNS = Entry.__struct_fields__
_INSERT = f"INSERT INTO game_move ({', '.join(COLUMNS)}) VALUES "
_encode = msgspec.json.Encoder().encode


def insert(entries: Sequence[Entry]) -> None:
    """All or none, in one statement. It takes up to MOST_ROWS."""
    database = connections[DEFAULT_DB_ALIAS]
    as_stored = database.ops.adapt_datetimefield_value
    values: list[Any] = []
    for one in entries:
        events, state = _encode(one.events).decode(), _encode(one.state).decode()
        values += (one.match_id, one.number, str(one.source), one.move, events, state)
        values += (as_stored(one.made_at), one.seat, one.player_id, one.client_id, one.aside)
    with database.cursor() as cursor:
        cursor.execute(_INSERT + placeholders(len(entries), len(COLUMNS)), values)


def read(row: Sequence[Any]) -> Entry:
    """From COLUMNS as a cursor gives them. SQLite's times are in UTC, and don't say so."""
    events, state = msgspec.json.decode(row[4]), msgspec.json.decode(row[5])
    return Entry(*row[:4], events, state, row[6].replace(tzinfo=UTC), *row[7:])  # type: ignore[call-arg]


def placeholders(rows: int, columns: int) -> str:
    return ",".join([f"({','.join(['%s'] * columns)})"] * rows)
