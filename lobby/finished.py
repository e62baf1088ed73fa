"""The one door to a match's moves and cards, for the replay's page and for the API."""

from django.http import HttpRequest
from django.urls import reverse

from game.engines.catalog import GAMES
from game.engines.core import Refused
from game.engines.core import gettext_noop as _
from game.models import Match
from game.services.access import may_see
from game.services.errors import NotAllowed

from .addresses import shareable_url
from .models import Player

KEY_PARAMETER = "share"


class NoSuchMatch(Refused):
    code = "not_found"


class NoMoves(Refused):
    code = "not_found"


class NotFinished(Refused):
    code = "not_finished"


def finished_match(request: HttpRequest, match_id: int, player: Player | None) -> Match:
    """The card match, if it is over and the player or the address's key may see it; or Refused."""
    match = Match.objects.filter(pk=match_id).first()
    if match is None:
        raise NoSuchMatch(_("There is no such match."))
    if match.game not in GAMES:
        raise NoMoves(_("An arena match has a result, but no record of moves."))
    if not may_see(match, player, request.GET.get(KEY_PARAMETER, "")):
        raise NotAllowed(_("This match is private to those who played it."))
    if match.ended_at is None:
        raise NotFinished(_("The record is ready once the match is over."))
    return match


def replay_link(request: HttpRequest, match: Match, key: str | None = None) -> str:
    query = {KEY_PARAMETER: key} if key else {}
    return shareable_url(request, reverse("replay", args=[match.pk], query=query))
