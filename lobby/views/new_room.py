"""The form that opens a room."""

from dataclasses import asdict

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.engines.core import Refused, complete_rules
from game.engines.core.fields import whole_number
from game.services.errors import explain
from game.services.rooms import create_room

from ..accounts import player_of, visitor_of
from ..forms.names import VisitorForm
from ..forms.rooms import RoomForm
from ..forms.seating import SeatNote
from ..forms.sharing import SharedRules
from .guards import form_page, ruleset_or_404


@form_page
@never_cache
def new_room(request: HttpRequest, slug: str) -> HttpResponse:
    game = ruleset_or_404(slug)
    submitted = request.method == "POST"
    visitor = VisitorForm(request, submitted=submitted)
    shared = SharedRules.of(game, request.GET)
    data = request.POST if submitted else None
    form = RoomForm(game, data, rules=shared.start, owner=player_of(request))
    is_valid = all([visitor.is_valid(), form.is_valid()])
    if is_valid and form.keep_rules(visitor_of(request), visitor.player):
        try:
            return redirect("room", create_room(visitor.host(), form.settings()).code)
        except Refused as refusal:
            form.add_error(None, explain(refusal))
    if form.just_saved:  # A stranger has become a guest, and is asked for no name again.
        visitor = VisitorForm(request)
    context = {"game": game, "visitor": visitor, "form": form, "shared": shared}
    return render(request, "lobby/new_room.html", context)


@require_safe
@never_cache
def seat_note(request: HttpRequest, slug: str) -> JsonResponse:
    """How many can play by the rules in the query, for a form that is being filled in."""
    game, query = ruleset_or_404(slug), request.GET.dict()
    table = {name: whole_number(query.pop(name, None)) for name in ("seats", "most", "seated")}
    shared = SharedRules.of(game, query)
    rules = complete_rules(game.options, shared.rules)
    note = SeatNote() if shared.problems else SeatNote.of(game, rules, **table)
    return JsonResponse(asdict(note))
