"""The page that plays a finished match back. See `Replay` in static/js/replay/types.js."""

from http import HTTPStatus
from typing import Any

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.models import Match
from game.runtime import playback
from game.services import access
from game.services.errors import NotAllowed

from ..accounts import player_of
from ..finished import KEY_PARAMETER, NoMoves, NoSuchMatch, NotFinished, finished_match, replay_link
from ..models import Player
from .table_page import game_facts


@require_safe
@never_cache
def replay(request: HttpRequest, match_id: int) -> HttpResponse:
    player = player_of(request)
    try:
        match = finished_match(request, match_id, player)
    except NoSuchMatch as refusal:
        raise Http404 from refusal
    except NotAllowed:
        return render(request, "replay/private.html", status=HTTPStatus.FORBIDDEN)
    except NotFinished:
        return render(request, "replay/running.html", status=HTTPStatus.CONFLICT)
    except NoMoves:
        return render(request, "replay/arena.html", status=HTTPStatus.NOT_FOUND)
    context = {"page": game_facts(match.engine), "replay": _facts(request, match, player)}
    return render(request, "replay/viewer.html", context)


def _facts(request: HttpRequest, match: Match, player: Player | None) -> dict[str, Any]:
    outline = playback.outline(match)
    given = {KEY_PARAMETER: key} if (key := request.GET.get(KEY_PARAMETER)) else {}
    may_share = not match.public and access.was_there(match, player)
    shared = access.key_of(match) if may_share else None
    return {
        "match": msgspec.to_builtins(outline),
        "room": msgspec.to_builtins(playback.room_of(outline)),
        "seat": playback.seat_of(match, player.pk if player else None),
        "startedAt": match.started_at,
        "steps": reverse("match_steps", args=[match.pk], query=given),
        "record": reverse("match_record", args=[match.pk], query=given),
        "sharing": reverse("match_share", args=[match.pk]) if may_share else None,
        "link": replay_link(request, match, shared) if match.public or shared else None,
    }
