"""Reading what a live table has missed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db import connection
from django.db.models import IntegerField, OuterRef, Subquery
from django.db.models.functions import Coalesce

from game.models import ChatLine, Move, Room

from . import entries
from .entries import COLUMNS, Entry
from .lookups import Among
from .roster import Roster, SettledRoster

CHAT_HISTORY = 50
CATCH_UP_MOVES = 20
# Joining the room as well would make Postgres read each match from its first move.
_MOVES_SINCE = f"""
    WITH asked (place, room_id, revision, match_id, version) AS (VALUES {{rooms}})
    SELECT asked.place, {", ".join(f"move.{column}" for column in COLUMNS)}
    FROM asked LEFT JOIN game_move AS move ON move.match_id = asked.match_id
        AND move.number BETWEEN asked.version + 1 AND asked.version + {CATCH_UP_MOVES + 1}
    WHERE asked.revision = (SELECT revision FROM game_room WHERE id = asked.room_id)
    ORDER BY move.number
"""


class Mark(NamedTuple):
    """How far a room has come. Two readers with the same mark know the same."""

    revision: int
    match_id: int | None = None
    version: int = -1

    def is_ahead_of(self, other: "Mark") -> bool:
        has_moved = self.match_id == other.match_id and self.version > other.version
        return has_moved or self.revision > other.revision


@dataclass(frozen=True)
class News:
    """Moves and chat are oldest first."""

    roster: Roster
    moves: list[Entry]
    chat: list[ChatLine]


def marks(room_ids: Collection[int]) -> dict[int, Mark]:
    last = Move.objects.filter(match=OuterRef("match")).order_by("-number").values("number")[:1]
    version = Coalesce(Subquery(last), -1, output_field=IntegerField())
    rooms = Room.objects.filter(Among("pk", room_ids)).annotate(version=version)
    rows = rooms.values_list("pk", "revision", "match", "version")
    return {pk: Mark(*mark) for pk, *mark in rows}


def moves_since(known: Sequence[tuple[int, Mark]]) -> list[list[Entry] | None]:
    """For each room and its mark: the new moves, or None if it takes `news_since` to catch up."""
    asked = [
        (at, room, mark.revision, mark.match_id or 0, mark.version)
        for at, (room, mark) in enumerate(known)
    ]
    found: dict[int, list[Entry]] = {}
    with connection.cursor() as cursor:
        query = _MOVES_SINCE.format(rooms=entries.placeholders(len(asked), 5))
        cursor.execute(query, [value for row in asked for value in row])
        for at, *row in cursor.fetchall():
            found.setdefault(at, []).extend([entries.read(row)] if row[0] else [])
    few = {at: moves for at, moves in found.items() if len(moves) <= CATCH_UP_MOVES}
    return [few.get(at) for at in range(len(known))]


def news_since(room_id: int, known: Mark | None, last_chat_line: int) -> News:
    revision = Room.objects.filter(pk=room_id).values_list("revision", flat=True)
    while True:
        roster = Roster.load(room_id)
        moves = _moves_after(known, roster.room.match_id)
        lines = ChatLine.objects.filter(room=room_id, pk__gt=last_chat_line).order_by("-pk")
        chat = list(lines[:CHAT_HISTORY])[::-1]
        # A change between these reads could pair one match's seats with another's cards.
        if revision.first() == roster.room.revision:
            return News(SettledRoster(roster), moves, chat)


def chat_until(room_id: int, last_chat_line: int) -> list[ChatLine]:
    """The lines that a table has read before, as they stand now."""
    lines = ChatLine.objects.filter(room=room_id, pk__lte=last_chat_line).order_by("-pk")
    return list(lines[:CHAT_HISTORY])[::-1]


def _moves_after(known: Mark | None, match_id: int | None) -> list[Entry]:
    if match_id is None:
        return []
    moves = Move.objects.filter(match=match_id).order_by("-number")
    if known is not None and known.match_id == match_id:
        moves = moves.filter(number__gt=known.version)
    return [Entry(*row) for row in moves.values_list(*COLUMNS)[:CATCH_UP_MOVES]][::-1]
