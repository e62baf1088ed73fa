"""Reading what was typed into a search box as a code, an id and a name. Each has an index."""

import re
from functools import cached_property
from typing import Any, NamedTuple

from django.contrib.auth import get_user_model
from django.db.models import Q, QuerySet, Value
from django.db.models.functions import Lower
from django.db.models.lookups import Exact, GreaterThanOrEqual, LessThan, StartsWith

from game.models import Room

MOST_NAMESAKES = 100
PLAYER_NAMES = ("username", "display_name")
LAST_LETTER = "\U0010ffff"


class Source(NamedTuple):
    """Rows that point at what a list should show, through the field `via` if they are not it."""

    rows: QuerySet[Any]
    via: str = ""


def read_id(text: str) -> int | None:
    found = re.fullmatch(r"#?([0-9]{1,18})", text)
    return int(found[1]) if found else None


class Search:
    """`before` is the key after which the page that is wanted begins, unless it is the first."""

    def __init__(self, typed: str, before: int | None = None) -> None:
        self.before = before
        self.term = " ".join(typed.replace("\0", " ").split())
        self.id = read_id(self.term) or 0

    def named(self, field: str = "name") -> Q:
        """The database lowers both sides, since SQLite and Python disagree beyond ASCII."""
        return Q(Exact(Lower(field), Lower(Value(self.term))))

    @cached_property
    def room(self) -> int:
        """The id of the room with this code, or 0."""
        return Room.objects.filter(code=self.term.upper()).values_list("pk", flat=True).first() or 0

    @cached_property
    def players(self) -> list[int]:
        """The newest players of this name or, with none, the first whose names begin with it."""
        everyone = get_user_model().objects.values_list("pk", flat=True)
        exact = [everyone.filter(self.named(field)).order_by("-pk") for field in PLAYER_NAMES]
        near = [everyone.filter(self._begins(one)).order_by(Lower(one)) for one in PLAYER_NAMES]
        return _first_of_each(exact) or _first_of_each(near)

    def by_person(self, rows: QuerySet[Any], via: str = "") -> list[Source]:
        """Those of `rows` with this name at the table, and those of the players so named."""
        theirs = Q(player__in=self.players)
        return [Source(rows.filter(self.named()), via), Source(rows.filter(theirs), via)]

    def _begins(self, field: str) -> Q:
        """The range is for the index. Some collations put more in it than begins that way."""
        name, start = Lower(field), Lower(Value(self.term))
        end = Lower(Value(self.term + LAST_LETTER))
        return Q(GreaterThanOrEqual(name, start), LessThan(name, end), StartsWith(name, start))


def _first_of_each(lists: list[QuerySet[Any, int]]) -> list[int]:
    return [pk for found in lists for pk in found[:MOST_NAMESAKES]]
