"""What several pages check before they answer."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from game.engines.catalog import CATALOG, GAMES
from game.engines.core import Game, Ruleset
from game.limits.codes import try_code

from .. import companions
from ..accounts import visitor_of
from ..limits import Visitor

form_page = require_http_methods(["GET", "HEAD", "POST"])


def ruleset_or_404(slug: str) -> Ruleset:
    if slug not in CATALOG:
        raise Http404
    return CATALOG[slug]


def game_or_404(slug: str) -> Game[Any]:
    """For what only a card game has."""
    if slug not in GAMES:
        raise Http404
    return GAMES[slug]


def with_room(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Hand `view` the open room that the address names, or say that there is none."""

    @wraps(view)
    def find_then_view(request: HttpRequest, code: str, **parts: str) -> HttpResponse:
        companion = companions.named_by(request, code)
        visitor = Visitor(request, companion.pk) if companion else visitor_of(request)
        if room := try_code(visitor, code):
            return view(request, room, **parts)
        return render(request, "lobby/room_gone.html", status=HTTPStatus.NOT_FOUND)

    return find_then_view
