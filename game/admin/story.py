"""A match as an admin reads it: the position, the rules and the moves in words.

Everything is made from what a watcher may see, unless `shows_hands` has said otherwise.
"""

import logging
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from django.core.paginator import Page, Paginator
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.engines.catalog import CATALOG, GAMES
from game.engines.core import Event, load_events
from game.engines.core.words import Spot
from game.models import Match, Move
from game.services import oversight
from game.services.errors import translate

from .columns import link_to
from .deeds import admin_id

MOVES_A_PAGE = 50
MAKERS: dict[str, Any] = {
    Move.Source.PERSON: _("A person"),
    Move.Source.BOT: _("A bot"),
    Move.Source.TIMEOUT: _("The timer"),
    Move.Source.DEAL: _("The dealer"),
    Move.Source.END: _("The room"),
}

logger = logging.getLogger(__name__)


class Place(NamedTuple):
    name: str
    score: int
    is_on_turn: bool
    spots: Iterable[Spot]


class Position(NamedTuple):
    middle: Iterable[Spot]
    places: list[Place]


class Entry(NamedTuple):
    move: Move
    words: str
    maker: str


def story_of(request: HttpRequest, match: Match) -> dict[str, Any]:
    """The context of admin/parts/match.html. An arena's match has only its results."""
    results = match.results.select_related("player").order_by("place", "seat")
    story = {"match": match, "results": results}
    if match.game not in GAMES:
        return story
    has_played = match.ended_at is None and oversight.has_played_in(match, admin_id(request))
    is_open = not has_played and _shows_hands(request, match)
    return story | {
        "has_cards": True,
        "has_played": has_played,
        "shows_hands": is_open,
        "position": _position(match, with_hands=is_open),
        "log": _log(match, request.GET.get("moves"), with_secrets=is_open),
    }


def in_words(move: Move, *, with_secrets: bool) -> str:
    if move.source == Move.Source.END:
        return gettext("The match was ended early.")
    try:
        words, events = move.match.engine.words, load_events(move.events)
        seen = [_whole(one) if with_secrets else one.seen_by(None) for one in events]
    except (LookupError, TypeError, ValueError):
        return str(move)
    return " ".join(translate(words.describe(one, move.match.players)) for one in seen) or str(move)


def maker_of(move: Move) -> str:
    person = move.player if move.source == Move.Source.PERSON else None
    return link_to(person) or str(MAKERS.get(move.source, move.source))


def rules_in_words(slug: str, rules: Mapping[str, Any], seats: int) -> list[tuple[str, str, bool]]:
    """Each rule that is in play: its label, its value, and whether that is not the default."""
    options = CATALOG[slug].options if slug in CATALOG and isinstance(rules, dict) else ()
    values = {one.key: rules.get(one.key, one.default) for one in options}
    return [
        (gettext(one.label), translate(one.describe(value, seats)), value != one.default)
        for one, value in zip(options, values.values(), strict=True)
        if one.applies(values)
    ]


def _shows_hands(request: HttpRequest, match: Match) -> bool:
    has_asked = match.looks.filter(player=admin_id(request))
    return bool(match.ended_at) or (request.user.has_perm("game.see_hands") and has_asked.exists())


def _whole(event: Event) -> dict[str, Any]:
    return {"type": event.type, **event.public, **event.private}


def _position(match: Match, *, with_hands: bool) -> Position | None:
    """None if it can't be read. That is when an admin most needs the rest of the page."""
    game = match.engine
    try:
        state = game.load(match.rules, match.seed, match.moves.latest("number").state)
        view = game.teaching_view(state) if with_hands else game.view(state, None)
        layout = game.words.lay_out(view, match.players)
        turn = None if match.ended_at else game.turn(state)
        seats = enumerate(zip(match.players, layout.scores, layout.seats, strict=True))
        places = [Place(name, score, at == turn, spots) for at, (name, score, spots) in seats]
    except Exception as error:
        # Only its kind, since its message may quote cards.
        logger.warning("The position of match %s can't be read: %s", match.pk, type(error).__name__)
        return None
    return Position(layout.middle, places)


def _log(match: Match, number: str | None, *, with_secrets: bool) -> "Page[Any]":
    moves = match.moves.defer("state").select_related("player").order_by("-number")
    page: Page[Any] = Paginator(moves, MOVES_A_PAGE).get_page(number)
    page.object_list = [
        Entry(move, in_words(move, with_secrets=with_secrets), maker_of(move)) for move in page
    ]
    return page
