"""What several pages check before they answer."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from game.models import Room
from game.services.rooms import find_room

form_page = require_http_methods(["GET", "HEAD", "POST"])


def with_room(view: Callable[[HttpRequest, Room], HttpResponse]) -> Callable[..., HttpResponse]:
    """Hand `view` the open room that the address names, or say that there is none."""

    @wraps(view)
    def find_then_view(request: HttpRequest, code: str) -> HttpResponse:
        if room := find_room(code):
            return view(request, room)
        return render(request, "lobby/room_gone.html", status=HTTPStatus.NOT_FOUND)

    return find_then_view
