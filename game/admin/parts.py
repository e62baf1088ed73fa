"""The lists of what rooms and matches are made of."""

from django.contrib import admin
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from game.models import Lease, Match, Move, Result, Seat

from . import story
from .access import Part
from .columns import MATCH, NAME, PLAYER, ROOM, column
from .lists import ListAdmin, few
from .search import Search, Source

LEVEL, HERO = column("level", _("bot level")), column("hero", _("class"))


def _matches(search: Search, part: type[Move | Result], last: int | None) -> list[int]:
    """The one with this id, and enough of the room's, from `last` back, to fill a page of parts."""
    played = Match.objects.filter(
        Exists(part.objects.filter(match=OuterRef("pk"))), room=search.room
    )
    if last is not None:
        played = played.filter(pk__lte=last)
    enough = ListAdmin.list_per_page + 2
    return [search.id, *played.order_by("-pk").values_list("pk", flat=True)[:enough]]


@admin.register(Seat)
class SeatAdmin(Part, ListAdmin):
    key = "room_id"
    ordering = ("-room_id", "position")
    list_display = (
        *(NAME, ROOM, column("position", _("seat")), PLAYER, LEVEL, HERO),
        column("wins", _("wins")),
    )
    prefetched = ("room", "player")

    def sources(self, search: Search) -> list[Source]:
        seats = Seat.objects.all()
        return [Source(seats.filter(room=search.room)), *search.by_person(seats)]


@admin.register(Move)
class MoveAdmin(Part, ListAdmin):
    list_display = (
        column("number", _("move")),
        MATCH,
        "words",
        "maker",
        column("made_at", _("time")),
    )
    search_help_text = _("A room's code, or a match's id.")
    prefetched = ("match", "player")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Move]:
        return super().get_queryset(request).defer("state")

    def sources(self, search: Search) -> list[Source]:
        reached = Move.objects.filter(pk=search.before or 0).values_list("match", flat=True).first()
        return [few(Move.objects.filter(match__in=_matches(search, Move, reached)))]

    def get_fields(self, request: HttpRequest, obj: Move | None = None) -> tuple[str, ...]:
        """What is stored has every card in it, and an admin may be at the table."""
        stored = ("events", "state") if obj and obj.match.ended_at else ()
        return ("match", "number", "words", "maker", "seat", "move", "made_at", *stored)

    def get_readonly_fields(self, request: HttpRequest, obj: Move | None = None) -> tuple[str, ...]:
        return self.get_fields(request, obj)

    @admin.display(description=_("what happened"))
    def words(self, move: Move) -> str:
        return story.in_words(move, with_secrets=bool(move.match.ended_at))

    @admin.display(description=_("made by"))
    def maker(self, move: Move) -> str:
        return story.maker_of(move)


@admin.register(Result)
class ResultAdmin(Part, ListAdmin):
    key = "match_id"
    ordering = ("-match_id", "seat")
    list_display = (
        NAME,
        MATCH,
        PLAYER,
        LEVEL,
        HERO,
        column("score", _("score")),
        column("place", _("place")),
        "has_won",
    )
    search_help_text = _("A room's code, a match's id, or a player's name or username.")
    prefetched = ("match", "player")

    def sources(self, search: Search) -> list[Source]:
        results = Result.objects.all()
        return [
            Source(results.filter(match__in=_matches(search, Result, search.before))),
            *search.by_person(results),
        ]

    @admin.display(description=_("won"), boolean=True)
    def has_won(self, result: Result) -> bool:
        return result.won


@admin.register(Lease)
class LeaseAdmin(Part, ListAdmin):
    list_display = (
        column("room", _("room")),
        column("process", _("process")),
        column("term", _("term")),
        column("expires_at", _("expires")),
    )
    search_help_text = _("A room's code.")
    prefetched = ("room",)

    def sources(self, search: Search) -> list[Source]:
        return [Source(Lease.objects.filter(room=search.room))]
