"""The form that opens a room."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from game.engines.core import Refused
from game.services.errors import explain
from game.services.rooms import create_room

from ..forms.names import VisitorForm
from ..forms.rooms import RoomForm
from ..forms.sharing import SharedRules
from .guards import form_page
from .home import game_or_404


@form_page
@never_cache
def new_room(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)
    submitted = request.method == "POST"
    visitor = VisitorForm(request, submitted=submitted)
    shared = SharedRules.of(game, request.GET)
    form = RoomForm(game, request.POST if submitted else None, rules=shared.rules)
    if all([visitor.is_valid(), form.is_valid()]):
        try:
            return redirect("room", create_room(visitor.host(), form.settings()).code)
        except Refused as refusal:
            form.add_error(None, explain(refusal))
    context = {"game": game, "visitor": visitor, "form": form, "shared": shared}
    return render(request, "lobby/new_room.html", context)
