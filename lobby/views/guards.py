"""What several pages check before they answer."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from game.limits.codes import try_code

from ..accounts import visitor_of

form_page = require_http_methods(["GET", "HEAD", "POST"])


def with_room(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Hand `view` the open room that the address names, or say that there is none."""

    @wraps(view)
    def find_then_view(request: HttpRequest, code: str, **parts: str) -> HttpResponse:
        if room := try_code(visitor_of(request), code):
            return view(request, room, **parts)
        return render(request, "lobby/room_gone.html", status=HTTPStatus.NOT_FOUND)

    return find_then_view
