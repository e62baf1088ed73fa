"""Quick play, from the home page and through the API."""

from typing import ClassVar

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse

from game.limits import rates
from game.models import Room
from game.services.quick_play import quick_play

from ..addresses import public_url
from ..api.bodies import JsonForm
from ..api.protocol import caller, json_body, validated
from ..limits import Visitor
from ..models import Player
from .home import game_or_404, room_in_one_tap


class QuickPlayBody(JsonForm):
    types: ClassVar = {"game": str}

    game = forms.CharField()


def from_home(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)
    return room_in_one_tap(request, lambda visitor: _seat(request, visitor.player(), game.slug))


def from_api(request: HttpRequest) -> JsonResponse:
    player = caller(request)
    room = _seat(request, player, validated(QuickPlayBody(json_body(request)))["game"])
    url = public_url(request, reverse("room", args=[room.code]))
    return JsonResponse({"code": room.code, "url": url})


def _seat(request: HttpRequest, player: Player, game_slug: str) -> Room:
    visitor = Visitor(request, player.pk)
    visitor.take(rates.JOINS)
    return quick_play(player, game_slug, before_opening=lambda: visitor.take(rates.ROOMS))
