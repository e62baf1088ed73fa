"""Named rule sets: a player's list, a set's own link, and what only its owner may do."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.engines.catalog import CATALOG, GAMES
from game.engines.core import Refused
from game.limits import rates
from game.services.errors import explain
from game.services.rooms import RoomSettings, create_room

from .. import rule_sets
from ..accounts import player_of, visitor_of
from ..forms.names import VisitorForm
from ..forms.rule_sets import SetNameForm
from ..forms.rules import RulesForm
from ..forms.sharing import link_to
from ..models import SavedRules
from ..rule_words import changes_in, rules_in_words, unusual_rules
from .guards import form_page


@require_safe
@never_cache
def own_sets(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    held = list(player.rule_sets.all()) if player else []
    shelves = [
        (
            game,
            [(one, unusual_rules(game, one.rules_for(game))) for one in held if one.game == slug],
        )
        for slug, game in CATALOG.items()
    ]
    context = {"shelves": shelves, "is_empty": not any(sets for _game, sets in shelves)}
    return render(request, "rule_sets/list.html", context)


@form_page
@never_cache
def shared_set(request: HttpRequest, key: str) -> HttpResponse:
    """Anyone with the link may read it, open a room with it, or keep a copy."""
    saved = _find(key)
    visitor = VisitorForm(request, submitted=request.method == "POST")
    if visitor.is_valid():
        try:
            return (_keep_copy if "copy" in request.POST else _open_room)(visitor, saved)
        except Refused as refusal:
            visitor.add_error(None, explain(refusal))
    return render(request, "rule_sets/set.html", _facts(request, saved) | {"visitor": visitor})


@form_page
@never_cache
def edit_set(request: HttpRequest, key: str) -> HttpResponse:
    saved = _find_own(request, key)
    game, data = saved.ruleset, request.POST if request.method == "POST" else None
    naming, rules = SetNameForm(data, saved.name), RulesForm(game, saved.rules_for(game), data)
    if all([naming.is_valid(), rules.is_valid()]):
        try:
            visitor_of(request).take(rates.RULE_SETS)
            rule_sets.change(saved, naming.cleaned_data["name"], rules.rules())
        except Refused as refusal:
            naming.refuse(refusal)
        else:
            messages.success(request, gettext("Your changes are saved."))
            return redirect("rule_sets")
    context = {"saved": saved, "game": game, "naming": naming, "rules": rules}
    return render(request, "rule_sets/edit.html", context)


@form_page
@never_cache
def delete_set(request: HttpRequest, key: str) -> HttpResponse:
    saved = _find_own(request, key)
    if request.method != "POST":
        return render(request, "rule_sets/delete.html", {"saved": saved})
    visitor_of(request).take(rates.RULE_SETS)
    saved.delete()
    messages.success(request, gettext("“%(name)s” is deleted.") % {"name": saved.name})
    return redirect("rule_sets")


def _open_room(visitor: VisitorForm, saved: SavedRules) -> HttpResponse:
    settings = RoomSettings(saved.game, saved.rules_for(saved.ruleset))
    return redirect("room", create_room(visitor.host(), settings).code)


def _keep_copy(visitor: VisitorForm, saved: SavedRules) -> HttpResponse:
    visitor_of(visitor.request).take(rates.RULE_SETS)
    copy = rule_sets.keep_copy(visitor.player(), saved)
    kept = gettext("“%(name)s” is in your rule sets.") % {"name": copy.name}
    messages.success(visitor.request, kept)
    return redirect("rule_sets")


def _facts(request: HttpRequest, saved: SavedRules) -> dict[str, Any]:
    game = saved.ruleset
    changes = changes_in(game, saved.rules_for(game))
    return {
        "saved": saved,
        "game": game,
        "is_own": saved.owner_id == request.user.pk,
        "changes": rules_in_words(game, changes),
        "summary": " · ".join(unusual_rules(game, changes)),
        "room_form": link_to(game, changes),
        "one_device": game.slug in GAMES and link_to(game, changes, form="local_setup"),
    }


def _find(key: str) -> SavedRules:
    return get_object_or_404(SavedRules, key=key, game__in=CATALOG)


def _find_own(request: HttpRequest, key: str) -> SavedRules:
    saved = _find(key)
    if saved.owner_id != request.user.pk:
        raise PermissionDenied(
            gettext("Only its owner can change a rule set. Keep a copy instead.")
        )
    return saved
