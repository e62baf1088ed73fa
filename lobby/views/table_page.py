"""What a page that shows a table tells its script. See `Page` in static/js/site/types.js."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext

from game.engines.catalog import CATALOG, GAMES
from game.engines.core import Ruleset, suggested_rules
from game.models import Room

from .. import companions
from ..accounts import player_of
from ..addresses import shareable_url
from ..forms.fields import bot_choices
from ..forms.sharing import link_to
from ..models import Player, avatar_choices

Query = dict[str, int]


def game_facts(game: Ruleset) -> dict[str, Any]:
    """The part that needs no room."""
    bots = bot_choices(GAMES[game.slug]) if game.slug in GAMES else []
    return {
        "game": game.slug,
        "gameName": gettext(game.name),
        "home": reverse("home"),
        "howToPlay": reverse("how_to_play", args=[game.slug]),
        "newRoom": link_to(game, {}),
        "games": [
            {"slug": slug, "name": gettext(one.name), "rules": dict(suggested_rules(one))}
            for slug, one in CATALOG.items()
        ],
        "botLevels": [{"level": level, "label": label} for level, label in bots],
        "avatars": _avatars(None),
    }


def room_facts(request: HttpRequest, room: Room, tab: Query, role: Query) -> dict[str, Any]:
    """`tab` says which of the browser's players this is, and `role` how its socket comes in."""
    return game_facts(room.ruleset) | {
        "avatars": _avatars(None if tab else player_of(request)),
        "code": room.code,
        "socket": f"/ws/v1/rooms/{room.code}{_query_string(tab | role)}",
        "query": _query_string(tab),
        "invite": shareable_url(request, reverse("room", args=[room.code])),
        "another": reverse("another_player", args=[room.code]),
        "qr": reverse("room_qr", args=[room.code]),
        "settings": reverse("room_settings", args=[room.code], query=tab),
        "history": reverse("room_history", args=[room.code], query=tab),
        "tv": reverse("room_tv", args=[room.code]),
    }


def tab_query(request: HttpRequest, room: Room) -> Query:
    """What a link must carry for this tab to stay the same player."""
    companion = companions.named_by(request, room.code)
    return {companions.PARAMETER: companion.pk} if companion else {}


def _avatars(player: Player | None) -> list[dict[str, str]]:
    choices = player.avatar_choices() if player and not player.is_guest else avatar_choices()
    return [{"name": name, "label": label} for name, label in choices]


def _query_string(query: Query) -> str:
    return f"?{urlencode(query)}" if query else ""
