"""Being ready for the next round, at a small part of the cost of `matches.mark_ready`.

Everyone asks after every round. It leaves the room's revision alone, so no process reads the whole
room again for it: a table that shares its room asks who is ready, until the next deal.
"""

from collections.abc import Sequence
from typing import NamedTuple

from django.db import connection, transaction

from .entries import placeholders

_MARK = """
    UPDATE game_seat SET ready_for = %s WHERE position = %s
    AND room_id = (SELECT id FROM game_room WHERE id = %s AND revision = %s {unless_changing})
"""
_FIND = "SELECT ready_for, position FROM game_seat WHERE room_id IN {rooms} AND ready_for <> ''"


class Ready(NamedTuple):
    """A seat as the room had it at this revision, and the moment at which it asks to go on."""

    room_id: int
    revision: int
    position: int
    moment: str


def mark(asks: Sequence[Ready]) -> list[bool]:
    """One gets False if its room has changed since that revision, or is changing now."""
    # Waiting for one room would hold up every other room's moves.
    locks_rows = connection.features.has_select_for_update
    statement = _MARK.format(unless_changing="FOR SHARE SKIP LOCKED" if locks_rows else "")
    marked = set()
    with transaction.atomic(), connection.cursor() as cursor:
        for ask in sorted(asks):
            cursor.execute(statement, [ask.moment, ask.position, ask.room_id, ask.revision])
            if cursor.rowcount:
                marked.add(ask)
    return [ask in marked for ask in asks]


def who_is_ready(asks: Sequence[tuple[int, str]]) -> list[set[int]]:
    """For each room and moment, the positions of the seats."""
    with connection.cursor() as cursor:
        query = _FIND.format(rooms=placeholders(1, len(asks)))
        cursor.execute(query, [room_id for room_id, _moment in asks])
        ready: dict[str, set[int]] = {}
        for moment, position in cursor.fetchall():
            ready.setdefault(moment, set()).add(position)
    return [ready.get(moment, set()) for _room_id, moment in asks]
