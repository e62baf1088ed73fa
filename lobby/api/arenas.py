"""The API's routes into an arena."""

from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _

from game.limits.codes import try_code
from game.services.errors import RoomGone, explain

from .. import seeking
from ..limits import Visitor
from ..views.table_page import room_facts
from .answers import HeldSeat, RoomAddress
from .links import url_of
from .protocol import ApiError, answer, caller


def play_now(request: HttpRequest) -> JsonResponse:
    room = seeking.arena(request, caller(request))
    page = room_facts(request, room, {}, {})
    return answer(HeldSeat(room.code, url_of(request, "room", room.code), page))


def find_arena(request: HttpRequest, code: str) -> JsonResponse:
    """For a typed code, before a socket is opened: in a card room that would take a seat."""
    room = try_code(Visitor(request, caller(request).pk), code)
    if room is None:
        raise ApiError("not_found", explain(RoomGone()))
    url = url_of(request, "room", room.code)
    if not room.is_arena:
        message = _("That code is for a card game, not an arena. Play it at %(url)s")
        raise ApiError("bad_message", message % {"url": url})
    return answer(RoomAddress(room.code, url))
