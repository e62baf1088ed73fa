"""Playing on one device: choosing the game, seating everyone, and the table."""

from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from game.engines.catalog import GAMES
from game.engines.core import Game, Refused, Rules, in_turn
from game.limits import rates
from game.models import Room, Seat
from game.services import hot_seat
from game.services.errors import explain
from game.services.hot_seat import Sitter
from game.services.names import NAME_LENGTH
from game.services.seats import DEFAULT_LEVEL

from ..accounts import player_of, visitor_of, welcome_guest
from ..addresses import shareable_url
from ..forms.hot_seat import SeatsForm, default_name
from ..forms.rules import RulesForm
from ..forms.sharing import SharedRules, link_to
from ..rule_sets import sets_of
from .guards import form_page, game_or_404
from .table_page import game_facts

GAMES_TO_RESUME = 3


@require_safe
@never_cache
def choose_game(request: HttpRequest) -> HttpResponse:
    context = {"games": GAMES.values(), "unfinished": _unfinished(request)}
    return render(request, "hot_seat/games.html", context)


@form_page
@never_cache
def set_up(request: HttpRequest, slug: str) -> HttpResponse:
    """A POST with `edit` only changes the seats. htmx then gets their list alone."""
    game = in_turn(game_or_404(slug))
    data = request.POST if request.method == "POST" else None
    seats = SeatsForm.sent(game, data) if data else SeatsForm(game, _last_sitters(request, game))
    shared = SharedRules.of(game, request.GET)
    saved = sets_of(player_of(request), game)
    rules = RulesForm(game, shared.start, data, seats=len(seats.typed), saved=saved)
    refusal = ""
    if data and "edit" not in data and all([seats.is_valid(), rules.is_valid()]):
        try:
            room = _start(request, game, rules.rules(), seats)
            return redirect("local_table", room.code)
        except Refused as reason:
            refusal = explain(reason)
    context = {
        "game": game,
        "seats": seats,
        "rows": seats.rows(game.teams(rules.rules_shown(), len(seats.typed))),
        "rules": rules,
        "shared": shared,
        "refusal": refusal,
    }
    if "HX-Request" in request.headers:
        return render(request, "hot_seat/_seats.html", context)
    context["team_badges"] = ",".join(f"#team-{place}" for place in range(game.max_seats))
    context["unfinished"] = _unfinished(request, game=slug)
    return render(request, "hot_seat/set_up.html", context)


@require_safe
@never_cache
@ensure_csrf_cookie
def table(request: HttpRequest, code: str) -> HttpResponse:
    player = player_of(request)
    room = hot_seat.find(player.pk, code) if player else None
    if room is None:
        return render(request, "hot_seat/gone.html", status=HTTPStatus.NOT_FOUND)
    new_game = link_to(room.engine, {}, form="local_setup")
    page = game_facts(room.engine) | {
        "code": room.code,
        "socket": f"/ws/v1/local/{room.code}",
        "query": "",
        "invite": shareable_url(request, new_game),
        "newRoom": new_game,
        "history": reverse("room_history", args=[room.code]),
        "hotSeat": True,
    }
    return render(request, "hot_seat/table.html", {"page": page})


def _start(request: HttpRequest, game: Game[Any], rules: Rules, seats: SeatsForm) -> Room:
    """A stranger becomes a guest under the first name typed, unless this is Refused."""
    visitor_of(request).take(rates.ROOMS)
    owner = player_of(request) or welcome_guest(request, seats.first_name())
    return hot_seat.start(owner, game.slug, rules, seats.sitters())


def _last_sitters(request: HttpRequest, game: Game[Any]) -> list[Sitter]:
    """The same people usually play again, whatever the game."""
    player = player_of(request)
    last = hot_seat.games_of(player.pk).first() if player else None
    sitters = [Sitter(player.get_short_name()[:NAME_LENGTH] if player else "")]
    if last:
        sitters = [_sitter_of(seat, game) for seat in last.seats.all()[: game.max_seats]]
    # A name that was made up for a place shouldn't follow its seat to another.
    typed = [Sitter() if one.name == default_name(at) else one for at, one in enumerate(sitters)]
    return typed + [Sitter()] * (game.min_seats - len(typed))


def _sitter_of(seat: Seat, game: Game[Any]) -> Sitter:
    """As this game's form will take it. A name may have outgrown its field by being numbered."""
    if not seat.level:
        return Sitter(seat.name[:NAME_LENGTH])
    return Sitter(level=seat.level if seat.level in game.bots else DEFAULT_LEVEL)


def _unfinished(request: HttpRequest, **which: str) -> list[Room]:
    player = player_of(request)
    if player is None:
        return []
    playing = hot_seat.games_of(player.pk).filter(status=Room.Status.PLAYING, **which)
    return list(playing.select_related("match")[:GAMES_TO_RESUME])
