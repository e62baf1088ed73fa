"""The API's routes for a finished match: its record, its replay and its shared link."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, JsonResponse

from game.engines.core import gettext_noop as _
from game.limits import rates
from game.models import Match
from game.runtime import playback
from game.services import access
from game.services.errors import NotAllowed
from game.services.matches import record_of

from ..finished import KEY_PARAMETER, finished_match, replay_link
from ..limits import Visitor
from .answers import Link, Steps
from .protocol import answer, caller, caller_if_any, unidentified, validated
from .queries import MOST_STEPS, StepsQuery


def record(request: HttpRequest, match_id: int) -> JsonResponse:
    match = _match_to_read(request, match_id)
    name = f"{match.game}-{match.started_at:%Y-%m-%d}-match-{match.pk}.json"
    download = {"Content-Disposition": f'attachment; filename="{name}"'}
    return JsonResponse(record_of(match), headers=download)


def outline(request: HttpRequest, match_id: int) -> JsonResponse:
    return answer(playback.outline(_match_to_read(request, match_id)))


def steps(request: HttpRequest, match_id: int) -> JsonResponse:
    match = _match_to_read(request, match_id)
    query = validated(StepsQuery(request.GET, len(match.players)))
    view, first, count = query["view"], query["first"] or 0, query["count"] or MOST_STEPS
    viewpoint = int(view) if view.isdigit() else view
    found = playback.steps(match, viewpoint, first, count + 1)
    return answer(Steps(found[:count], first + count if len(found) > count else None))


def share(request: HttpRequest, match_id: int) -> JsonResponse:
    player = caller(request)
    Visitor(request, player.pk).take(rates.OTHER_REQUESTS)
    match = finished_match(request, match_id, player)
    key = None if match.public else access.share(match, player)
    return answer(Link(replay_link(request, match, key), key))


def stop_sharing(request: HttpRequest, match_id: int) -> HttpResponse:
    player = caller(request)
    Visitor(request, player.pk).take(rates.OTHER_REQUESTS)
    match = finished_match(request, match_id, player)
    if match.public:
        raise NotAllowed(_("This match is public, so anyone can watch it."))
    access.stop_sharing(match, player)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


def _match_to_read(request: HttpRequest, match_id: int) -> Match:
    """A public or a shared match needs no token."""
    player = caller_if_any(request)
    Visitor(request, player.pk if player else None).take(rates.OTHER_REQUESTS)
    try:
        return finished_match(request, match_id, player)
    except NotAllowed as refusal:
        if player is None and KEY_PARAMETER not in request.GET:
            raise unidentified() from refusal
        raise
