"""Reading what a live table has missed."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import IntegerField, OuterRef, Subquery
from django.db.models.functions import Coalesce

from game.models import ChatLine, Move, Room

from .roster import Roster

CHAT_HISTORY = 50
CATCH_UP_MOVES = 20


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
    """`roster` is None if it is unchanged. Moves and chat are oldest first."""

    roster: Roster | None
    moves: list[Move]
    chat: list[ChatLine]


def marks(room_ids: Collection[int]) -> dict[int, Mark]:
    last = Move.objects.filter(match=OuterRef("match")).order_by("-number").values("number")[:1]
    version = Coalesce(Subquery(last), -1, output_field=IntegerField())
    rooms = Room.objects.filter(pk__in=room_ids).annotate(version=version)
    rows = rooms.values_list("pk", "revision", "match", "version")
    return {pk: Mark(*mark) for pk, *mark in rows}


def news_since(room_id: int, known: Mark | None, last_chat_line: int) -> News:
    revision = Room.objects.filter(pk=room_id).values_list("revision", flat=True)
    if known is not None:
        moves = _moves_after(known, known.match_id)
        if revision.first() == known.revision:
            return News(None, moves, [])
    while True:
        roster = Roster.load(room_id)
        moves = _moves_after(known, roster.room.match_id)
        lines = ChatLine.objects.filter(room=room_id, pk__gt=last_chat_line).order_by("-pk")
        chat = list(lines[:CHAT_HISTORY])[::-1]
        # A change between these reads could pair one match's seats with another's cards.
        if revision.first() == roster.room.revision:
            return News(roster, moves, chat)


def chat_until(room_id: int, last_chat_line: int) -> list[ChatLine]:
    """The lines that a table has read before, as they stand now."""
    lines = ChatLine.objects.filter(room=room_id, pk__lte=last_chat_line).order_by("-pk")
    return list(lines[:CHAT_HISTORY])[::-1]


def _moves_after(known: Mark | None, match_id: int | None) -> list[Move]:
    if match_id is None:
        return []
    moves = Move.objects.filter(match=match_id).order_by("-number")
    if known is not None and known.match_id == match_id:
        moves = moves.filter(number__gt=known.version)
    return list(moves[:CATCH_UP_MOVES])[::-1]
