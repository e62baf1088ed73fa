"""The home page: games, joining by code, and the live list of public rooms."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.engines.arena import ARENA
from game.engines.catalog import GAMES
from game.engines.core import Game, Refused
from game.models import Room
from game.services import matches
from game.services.directory import rooms_of
from game.services.errors import explain
from game.services.seats import DEFAULT_LEVEL, check_level

from .. import seeking
from ..accounts import player_of
from ..forms.fields import bot_choices
from ..forms.finding import JoinForm, RoomFilterForm
from ..forms.names import VisitorForm
from ..listing import HotSeatCard, RecentLists, RoomCard, RoomList
from .guards import game_or_404

ROOMS_PER_PAGE = 8
ROOMS_TO_REJOIN = 4

recent_lists = RecentLists()


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    return _render_home(request)


@require_safe
@never_cache
def open_rooms(request: HttpRequest) -> HttpResponse:
    """The list alone. While it is unchanged nothing is swapped, so no tap or focus is lost."""
    form, shown = RoomFilterForm(request.GET), request.GET.get("shown")

    def read() -> RoomList:
        return RoomList.of(form.rooms(ROOMS_PER_PAGE))

    rooms = recent_lists.get(form.choice(), read) if shown else read()
    if shown == rooms.fingerprint:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, "lobby/_room_list.html", {"rooms": rooms})


@require_safe
@never_cache
def join(request: HttpRequest) -> HttpResponse:
    form = JoinForm(request, submitted=True)
    if form.is_valid():
        return redirect("room", form.cleaned_data["code"])
    form.fields["code"].widget.attrs["autofocus"] = True
    return _render_home(request, join_form=form)


def play_bots(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)

    def deal(visitor: VisitorForm) -> Room:
        level = _level_chosen(request, game)
        check_level(game, level)  # Before a guest is made.
        return matches.play_bots(visitor.host(), game.slug, level)

    return _room_in_one_tap(request, deal)


def quick_play(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)

    def seek(visitor: VisitorForm) -> Room:
        return seeking.card_table(request, visitor.player(), game.slug)

    return _room_in_one_tap(request, seek)


def _room_in_one_tap(request: HttpRequest, find: Callable[[VisitorForm], Room]) -> HttpResponse:
    """Answer a tile's button with the room that `find` gives, or the page with what was wrong."""
    if request.method != "POST":  # A refused name leaves this address in the browser's history.
        return redirect("home")
    visitor = VisitorForm(request, submitted=True)
    if visitor.is_valid():
        try:
            return redirect("room", find(visitor).code)
        except Refused as refusal:
            visitor.add_error(None, explain(refusal))
    return _render_home(request, visitor=visitor)


def _level_chosen(request: HttpRequest, game: Game[Any]) -> str:
    return request.POST.get(f"level-{game.slug}", DEFAULT_LEVEL)


def _render_home(
    request: HttpRequest,
    join_form: JoinForm | None = None,
    visitor: VisitorForm | None = None,
) -> HttpResponse:
    """The page, with any form that came back with errors."""
    player = player_of(request)
    room_filter = RoomFilterForm(request.GET)
    own_rooms = rooms_of(player)[:ROOMS_TO_REJOIN] if player else []
    context = {
        "games": list(GAMES.values()),
        "tiles": [
            (game, bot_choices(game), _level_chosen(request, game)) for game in GAMES.values()
        ],
        "arena": ARENA,
        "visitor": visitor or VisitorForm(request),
        "join_form": join_form or JoinForm(request),
        "own_rooms": [(HotSeatCard if room.hot_seat else RoomCard).of(room) for room in own_rooms],
        "room_filter": room_filter,
        "rooms": RoomList.of(room_filter.rooms(ROOMS_PER_PAGE)),
    }
    return render(request, "lobby/home.html", context)
