"""Checks a typed code before a socket is opened, since in a card room that would take a seat."""

from django.http import HttpRequest, JsonResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from game.limits.codes import try_code
from game.services.errors import RoomGone, explain

from ..addresses import public_url
from ..limits import Visitor
from .answers import RoomAddress
from .protocol import ApiError, answer, caller


def find_arena(request: HttpRequest, code: str) -> JsonResponse:
    room = try_code(Visitor(request, caller(request).pk), code)
    if room is None:
        raise ApiError("not_found", explain(RoomGone()))
    url = public_url(request, reverse("room", args=[room.code]))
    if not room.is_arena:
        message = _("That code is for a card game, not an arena. Play it at %(url)s")
        raise ApiError("bad_message", message % {"url": url})
    return answer(RoomAddress(room.code, url))
