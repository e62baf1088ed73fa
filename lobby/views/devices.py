"""A second player in one browser, and one player's seat on a second device."""

from http import HTTPStatus

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.engines.core import Refused
from game.models import Member, Room
from game.services import passes
from game.services.errors import NotAllowed, Removed, explain
from game.services.names import NAME_LENGTH
from game.services.roster import Roster

from .. import companions
from ..accounts import new_guest, player_of, welcome_guest
from ..forms.names import NameForm
from ..qr import qr_image
from .guards import form_page, with_room


@form_page
@never_cache
@with_room
def another_player(request: HttpRequest, room: Room) -> HttpResponse:
    owner = player_of(request)
    if owner is None:
        return redirect("room", room.code)
    if room.public:
        raise PermissionDenied(gettext("In a public room, each browser is one player."))
    own_players = [owner.pk, *map(int, companions.ids_in(request.session, room.code))]
    removed = room.members.filter(player__in=own_players, standing=Member.Standing.REMOVED)
    if room.host_id not in own_players and removed.exists():
        raise PermissionDenied(explain(Removed()))
    form = NameForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            guest = new_guest(request, form.cleaned_data["name"])
        except Refused as refusal:
            form.add_error(None, explain(refusal))
        else:
            companions.remember(request.session, guest, room.code)
            tab = {companions.PARAMETER: guest.pk}
            return redirect(reverse("room", args=[room.code], query=tab))
    return render(request, "lobby/another_player.html", {"room": room, "form": form})


@form_page
@never_cache
@with_room
def seat_pass(request: HttpRequest, room: Room, token: str) -> HttpResponse:
    """It takes a tap, so that a link preview doesn't use the pass up."""
    roster, player, name = Roster.load(room.pk), player_of(request), None
    try:
        name = passes.seat_behind(roster, token).name
        if request.method == "POST":
            player = player or welcome_guest(request, name[:NAME_LENGTH])
            passes.redeem(room.pk, token, player)
            return redirect("room", room.code)
    except NotAllowed as refusal:
        if name is None and player and roster.is_seated(player.pk):
            # They have gone back in their history to the pass that they used.
            return redirect("room", room.code)
        context = {"room": room, "refusal": explain(refusal)}
        return render(request, "lobby/seat_pass.html", context, status=HTTPStatus.FORBIDDEN)
    return render(request, "lobby/seat_pass.html", {"room": room, "name": name})


@require_safe
@never_cache
@with_room
def seat_pass_qr(request: HttpRequest, room: Room, token: str) -> HttpResponse:
    return qr_image(request, reverse("seat_pass", args=[room.code, token]))
