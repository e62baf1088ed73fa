"""Finding a room, reading it, and ending it."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.models import Member, Room, Seat
from game.services import oversight
from game.services.roster import Roster

from .access import ReadOnly
from .columns import column, game, link, page_of
from .deeds import ask, deed
from .lists import GameFilter
from .pages import PageAdmin, latest_chat
from .search import Search, Source
from .story import rules_in_words, story_of

LATEST_MATCHES = 10
HOST, CHANGED = link("host", _("host")), column("changed_at", _("last change"))


@admin.register(Room)
class RoomAdmin(ReadOnly, PageAdmin):
    list_display = (column("code", _("code")), game, "status", "people", "public", HOST, CHANGED)
    list_filter = ("status", GameFilter, "public", "teaching", "hot_seat")
    search_help_text = _("A room's code or id, or a player's name or username.")
    change_form_template = "admin/game/room.html"
    facts = (
        *(game, "status", HOST, "public", "teaching", "hot_seat"),
        column("locked", _("locked")),
        column("paused_by", _("paused by")),
        column("turn_seconds", _("seconds a turn")),
        column("created_at", _("opened")),
        CHANGED,
    )
    prefetched = ("host", "seats")

    def sources(self, search: Search) -> list[Source]:
        itself = Source(Room.objects.filter(pk__in=[search.room, search.id]))
        # Bots, and people who share a device, have a seat and no membership.
        seats = Source(Seat.objects.filter(search.named()), "room_id")
        return [itself, seats, *search.by_person(Member.objects.all(), "room_id")]

    @admin.display(description=_("players"))
    def people(self, room: Room) -> str:
        return ", ".join(seat.name for seat in room.seats.all())

    def page(self, request: HttpRequest, row: Room) -> dict[str, Any]:
        roster = Roster.load(row.pk)
        page = {
            "seats": [(seat, _how_it_is_held(roster, seat)) for seat in roster.seats],
            "watchers": roster.watchers(),
            "rules": rules_in_words(row.game, row.rules, len(roster.seats)),
            "chat": latest_chat(request, row.chat.all()),
            "room": row,
        }
        if not request.user.has_perm("game.view_match"):
            return page
        latest = list(row.matches.order_by("-pk")[:LATEST_MATCHES])
        shown = roster.room.match or (latest[0] if latest and row.is_arena else None)
        return page | {"matches": latest} | (story_of(request, shown) if shown else {})

    def get_urls(self) -> list[URLPattern]:
        return [deed(self, "end", "game.end_room", self.end), *super().get_urls()]

    def end(self, request: HttpRequest, room: Room) -> HttpResponse:
        if request.method != "POST":
            return ask(
                self,
                request,
                room,
                title=gettext("End room %(code)s?") % {"code": room.code},
                consequence=gettext(
                    "The room closes for good, and everyone in it is told. A running match ends "
                    "with no result. Its moves, earlier results and chat are kept."
                ),
                yes=gettext("End room"),
            )
        oversight.end_room(room.pk)
        self.log_change(request, room, "Ended the room.")
        self.message_user(request, gettext("The room has been ended."))
        return redirect(page_of(room))


def _how_it_is_held(roster: Roster, seat: Seat) -> str:
    if seat.left:
        return gettext("Has left")
    if seat.belongs_to_bot:
        return gettext("A bot")
    if seat.is_played_by_bot:
        return gettext("A bot is standing in")
    return gettext("Connected") if roster.is_connected(seat) else gettext("Not connected")
