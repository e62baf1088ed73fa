"""Rooms and matches in Django admin. They are read-only there: only services write them."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.http import HttpRequest

from .models import ChatLine, Lease, Match, Move, Result, Room, Seat

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
    TabularInline = admin.TabularInline[Any, Any]
else:
    ModelAdmin, TabularInline = admin.ModelAdmin, admin.TabularInline


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


class Part(ReadOnly):
    """Goes only with the room or match that it belongs to."""

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        # Deleting a room asks each part's admin too, from the room's own pages.
        page = request.resolver_match.url_name if request.resolver_match else None
        return (page or "").startswith("game_room_") and request.user.has_perm("game.delete_room")


class SeatInline(ReadOnly, TabularInline):
    model = Seat
    fields = (
        "position",
        "name",
        "player",
        "level",
        "hero",
        "wins",
        "away_since",
        "covered",
        "left",
    )
    can_delete = False


class ResultInline(ReadOnly, TabularInline):
    model = Result
    can_delete = False


@admin.register(Room)
class RoomAdmin(ReadOnly, ModelAdmin):
    list_display = ("code", "game", "status", "public", "teaching", "host", "changed_at")
    list_filter = ("status", "game", "public", "teaching", "hot_seat")
    list_select_related = ("host",)
    search_fields = ("=code",)
    inlines = (SeatInline,)


@admin.register(Seat)
class SeatAdmin(Part, ModelAdmin):
    list_display = ("name", "room", "position", "level", "hero", "wins")
    list_select_related = ("room",)
    search_fields = ("name", "=room__code")
    ordering = ("-room_id", "position")


@admin.register(Match)
class MatchAdmin(Part, ModelAdmin):
    list_display = ("__str__", "room", "players", "started_at", "ended_at")
    list_filter = ("game", "public", "teaching", "may_be_rated")
    list_select_related = ("room",)
    search_fields = ("=room__code",)
    inlines = (ResultInline,)

    def get_exclude(self, request: HttpRequest, obj: Match | None = None) -> Any:
        """The seed gives away every card, and an admin may be at the table."""
        return () if obj and obj.ended_at else ("seed",)


@admin.register(Move)
class MoveAdmin(Part, ModelAdmin):
    list_display = ("match", "number", "seat", "move", "source", "made_at")
    list_select_related = ("match",)
    search_fields = ("=match__room__code",)
    ordering = ("-id",)
    show_full_result_count = False

    def get_exclude(self, request: HttpRequest, obj: Move | None = None) -> Any:
        return () if obj and obj.match.ended_at else ("state", "events")


@admin.register(Result)
class ResultAdmin(Part, ModelAdmin):
    list_display = ("match", "seat", "name", "hero", "score", "won")
    list_select_related = ("match",)
    search_fields = ("name", "=match__room__code")
    ordering = ("-id",)


@admin.register(Lease)
class LeaseAdmin(Part, ModelAdmin):
    list_display = ("room", "process", "term", "expires_at")
    list_select_related = ("room",)
    search_fields = ("=room__code",)
    ordering = ("-expires_at",)


@admin.register(ChatLine)
class ChatLineAdmin(ReadOnly, ModelAdmin):
    list_display = ("room", "name", "text", "at")
    list_select_related = ("room",)
    search_fields = ("name", "=room__code")
