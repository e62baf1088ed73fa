"""The arena's page, which asks for a name itself, and what that page posts to."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie

from game.engines.arena import ARENA, CONSTANTS
from game.models import Room

from .. import companions
from ..accounts import player_of
from ..forms.names import VisitorForm
from ..listing import RoomCard
from ..models import Player
from .guards import form_page
from .table_page import game_facts, room_facts, tab_query

NO_ROOM = dict.fromkeys(("code", "socket", "invite", "another", "qr", "settings", "tv"))


@form_page
@never_cache
@ensure_csrf_cookie
def play_now(request: HttpRequest) -> HttpResponse:
    """The room is chosen only once the visitor has a name and a class."""
    if request.method == "POST":
        # A name typed on the home page comes along. Without a good one, the join form asks.
        if (visitor := VisitorForm(request, submitted=True)).is_valid():
            visitor.player()
        return redirect("arena")
    page = game_facts(ARENA) | NO_ROOM | {"query": "", "watch": False, "invitation": None}
    return render(request, "arena/room.html", {"page": page | _facts(player_of(request))})


def render_arena(request: HttpRequest, room: Room) -> HttpResponse:
    tab, watch = tab_query(request, room), request.GET.get("watch") == "1"
    player = companions.named_by(request, room.code) or player_of(request)
    page = room_facts(request, room, tab, {"watch": 1} if watch else {}) | _facts(player)
    card = RoomCard.of(room)
    page |= {"watch": watch, "invitation": _invitation(card)}
    if tab:
        # A second player in this browser was named a moment ago, and has no session to rename.
        page["player"]["canRename"] = False
    return render(request, "arena/room.html", {"page": page, "room": card})


def _invitation(room: RoomCard) -> dict[str, Any]:
    """What the join form says about the room."""
    seats = {"seated": room.seated, "capacity": room.capacity}
    return {
        "host": room.host,
        "facts": [*room.terms, gettext("%(seated)s of %(capacity)s seats") % seats],
        "full": not room.has_free_seat,
        "watchers": room.watchers,
    }


def _facts(player: Player | None) -> dict[str, Any]:
    return {
        "constants": CONSTANTS,
        "shadows": not settings.DISABLE_SHADOWS,
        "player": player
        and {"id": player.pk, "name": player.get_short_name(), "canRename": player.is_guest},
        "identify": reverse("identify"),
        "playNow": reverse("play_now"),
    }
