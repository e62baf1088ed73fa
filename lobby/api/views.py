"""The API's routes."""

from dataclasses import asdict
from http import HTTPStatus

from django.http import HttpRequest, JsonResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from game.limits import rates
from game.services import play_now as arenas
from game.services.rooms import create_room

from .. import accounts
from ..addresses import public_url
from ..forms.finding import RoomFilterForm
from ..forms.names import NameForm
from ..limits import Visitor
from ..listing import RoomCard
from ..models import ApiToken
from ..views.table_page import room_facts
from .answers import HeldSeat, ListedRoom, NewGuest, RoomAddress, Rooms, Someone
from .bodies import GuestBody, RoomBody, room_settings
from .protocol import (
    ApiError,
    answer,
    caller,
    check_csrf,
    json_body,
    refuse_other_origins,
    validated,
)

ROOMS_PER_PAGE = 50


def new_guest(request: HttpRequest) -> JsonResponse:
    refuse_other_origins(request)
    name = validated(GuestBody(json_body(request)))["name"]
    guest = accounts.new_guest(request, name)
    token = ApiToken.objects.issue(guest)
    return answer(NewGuest(token, Someone(guest.pk, guest.get_short_name())), HTTPStatus.CREATED)


def identify(request: HttpRequest) -> JsonResponse:
    """For a page's own join form: a stranger becomes a guest, and a guest takes the new name."""
    check_csrf(request)
    form = NameForm(request.POST)
    if not form.is_valid():
        problems = [str(error) for error in form.errors["name"]]
        raise ApiError("bad_message", problems[0], fields={"name": problems})
    name, player = form.cleaned_data["name"], accounts.player_of(request)
    if player is None:
        player = accounts.welcome_guest(request, name)
    elif name != player.get_short_name():
        if not player.is_guest:
            raise ApiError("not_allowed", _("Change your account's name on your profile page."))
        player.display_name = name
        player.save(update_fields=["display_name"])
    return JsonResponse({"id": player.pk, "name": player.get_short_name()})


def play_now(request: HttpRequest) -> JsonResponse:
    player = caller(request)
    visitor = Visitor(request, player.pk)
    visitor.take(rates.JOINS)
    room = arenas.play_now(player, before_opening=lambda: visitor.take(rates.ROOMS))
    page = room_facts(request, room, {}, {})
    return answer(HeldSeat(room.code, _room_url(request, room.code), page))


def new_room(request: HttpRequest) -> JsonResponse:
    host = caller(request)
    wanted = room_settings(validated(RoomBody(json_body(request))))
    Visitor(request, host.pk).take(rates.ROOMS)
    room = create_room(host, wanted)
    url = _room_url(request, room.code)
    return answer(RoomAddress(room.code, url), HTTPStatus.CREATED, Location=url)


def list_rooms(request: HttpRequest) -> JsonResponse:
    query = RoomFilterForm(request.GET)
    asked_for = validated(query)["page"] or 1
    page = query.rooms(ROOMS_PER_PAGE)
    rooms = [
        ListedRoom(**asdict(RoomCard.of(room)), url=_room_url(request, room.code))
        for room in (page if page.number == asked_for else [])
    ]
    following = None
    if page.has_next():
        parameters = request.GET.copy()
        parameters["page"] = str(page.next_page_number())
        following = public_url(request, f"{request.path}?{parameters.urlencode()}")
    return answer(Rooms(rooms, following))


def _room_url(request: HttpRequest, code: str) -> str:
    return public_url(request, reverse("room", args=[code]))
