"""Getting into a room, and changing its settings."""

from http import HTTPStatus

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from game.engines.core import Refused
from game.models import Room
from game.services.errors import explain
from game.services.rooms import change_settings

from .. import companions
from ..accounts import player_of, visitor_of
from ..forms.names import VisitorForm
from ..forms.rooms import RoomForm
from ..listing import RoomCard
from ..qr import qr_image
from .arena import render_arena
from .guards import form_page, with_room
from .table_page import room_facts, tab_query


@form_page
@never_cache
@ensure_csrf_cookie
@with_room
def room_page(request: HttpRequest, room: Room) -> HttpResponse:
    """The table, or for a stranger the invitation. It is the socket that takes a seat."""
    if companions.PARAMETER in request.GET and not companions.named_by(request, room.code):
        return redirect("room", room.code)
    visitor = VisitorForm(request, submitted=request.method == "POST")
    if visitor.is_valid():
        visitor.player()
        query = {"watch": 1} if "watch" in request.POST else None
        return redirect(reverse("room", args=[room.code], query=query))
    if room.is_arena:
        return render_arena(request, room)
    if player_of(request):
        return _render_table(request, room)
    card = RoomCard.of(room)
    may_enter = not room.locked and (card.has_free_seat or room.watchers)
    context = {"room": card, "visitor": visitor, "locked": room.locked, "may_enter": may_enter}
    return render(request, "lobby/invite.html", context)


def _render_table(request: HttpRequest, room: Room) -> HttpResponse:
    role = {"watch": 1} if request.GET.get("watch") == "1" else {}
    page = room_facts(request, room, tab_query(request, room), role)
    return render(request, "game/room.html", {"room": room, "game": room.engine, "page": page})


@require_safe
@never_cache
@with_room
def room_tv(request: HttpRequest, room: Room) -> HttpResponse:
    """The table for a shared screen. It asks for no name, and the socket decides who may look."""
    if room.is_arena:
        return redirect(reverse("room", args=[room.code], query={"watch": 1}))
    page = room_facts(request, room, {}, {"tv": 1})
    return render(request, "game/tv.html", {"page": page})


@require_safe
@never_cache
@with_room
def room_qr(request: HttpRequest, room: Room) -> HttpResponse:
    return qr_image(request, reverse("room", args=[room.code]))


@form_page
@never_cache
@with_room
def room_settings(request: HttpRequest, room: Room) -> HttpResponse:
    """The host's form: a partial for the table's dialog, or else a page of its own."""
    player = companions.named_by(request, room.code) or player_of(request)
    if player is None or player.pk != room.host_id:
        raise PermissionDenied(gettext("Only the host can change this room's rules."))
    in_dialog = "HX-Request" in request.headers
    back = reverse("room", args=[room.code], query=tab_query(request, room))
    # A second player in a browser shares its rule sets, having no session of their own.
    owner = player_of(request) or player
    data = request.POST if request.method == "POST" else None
    form = RoomForm(room.ruleset, data, room, owner=owner)
    if form.is_valid() and form.keep_rules(visitor_of(request), lambda: owner):
        try:
            change_settings(room.pk, player.pk, form.settings())
        except Refused as refusal:
            form.add_error(None, explain(refusal))
        else:
            saved = HttpResponse(
                status=HTTPStatus.NO_CONTENT, headers={"HX-Trigger": "settings-saved"}
            )
            return saved if in_dialog else redirect(back)
    template = "lobby/_settings_form.html" if in_dialog else "lobby/settings.html"
    return render(request, template, {"back": back, "form": form, "in_dialog": in_dialog})
