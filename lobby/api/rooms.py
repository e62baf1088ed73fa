"""The API's routes that open, list and find rooms."""

from dataclasses import asdict
from http import HTTPStatus

from django.http import HttpRequest, JsonResponse

from game.limits import rates
from game.services.rooms import create_room

from .. import seeking
from ..forms.finding import RoomFilterForm
from ..limits import Visitor
from ..listing import RoomCard
from .answers import ListedRoom, RoomAddress, Rooms
from .bodies import QuickPlayBody, RoomBody, room_settings
from .links import next_page, url_of
from .protocol import answer, caller, json_body, validated

ROOMS_PER_PAGE = 50


def new_room(request: HttpRequest) -> JsonResponse:
    host = caller(request)
    wanted = room_settings(validated(RoomBody(json_body(request))))
    Visitor(request, host.pk).take(rates.ROOMS)
    room = create_room(host, wanted)
    url = url_of(request, "room", room.code)
    return answer(RoomAddress(room.code, url), HTTPStatus.CREATED, Location=url)


def list_rooms(request: HttpRequest) -> JsonResponse:
    query = RoomFilterForm(request.GET)
    asked_for = validated(query)["page"] or 1
    page = query.rooms(ROOMS_PER_PAGE)
    rooms = [
        ListedRoom(**asdict(RoomCard.of(room)), url=url_of(request, "room", room.code))
        for room in (page if page.number == asked_for else [])
    ]
    following = next_page(request, "page", page.next_page_number()) if page.has_next() else None
    return answer(Rooms(rooms, following))


def quick_play(request: HttpRequest) -> JsonResponse:
    player = caller(request)
    game = validated(QuickPlayBody(json_body(request)))["game"]
    room = seeking.card_table(request, player, game)
    return answer(RoomAddress(room.code, url_of(request, "room", room.code)))
