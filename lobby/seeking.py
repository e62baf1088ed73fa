"""Finding a player a seat among strangers, within the limits on joins and on new rooms."""

from collections.abc import Callable

from django.http import HttpRequest

from game.limits import rates
from game.models import Room
from game.services.play_now import play_now
from game.services.quick_play import quick_play

from .limits import Visitor
from .models import Player


def card_table(request: HttpRequest, player: Player, game_slug: str) -> Room:
    return quick_play(player, game_slug, before_opening=_count_join(request, player))


def arena(request: HttpRequest, player: Player) -> Room:
    return play_now(player, before_opening=_count_join(request, player))


def _count_join(request: HttpRequest, player: Player) -> Callable[[], None]:
    """Gives the function that counts a new room too, should one have to be opened."""
    visitor = Visitor(request, player.pk)
    visitor.take(rates.JOINS)
    return lambda: visitor.take(rates.ROOMS)
