"""The API's routes about whoever is asking."""

from django.http import HttpRequest, JsonResponse

from game.engines.catalog import GAMES
from game.models import Result
from game.services.directory import rooms_of

from ..forms.paging import HistoryForm
from .answers import Me, OwnRoom, PlayedMatch, PlayedMatches
from .links import next_page, url_of
from .protocol import answer, caller, validated

MATCHES_PER_PAGE = 50


def whoami(request: HttpRequest) -> JsonResponse:
    player = caller(request)
    rooms = [
        OwnRoom(room.code, url_of(request, "room", room.code), room.game, room.status)
        for room in rooms_of(player).filter(hot_seat=False)
    ]
    return answer(Me(player.pk, player.get_short_name(), player.is_guest, rooms))


def my_matches(request: HttpRequest) -> JsonResponse:
    results = Result.objects.filter(player=caller(request), counted=True)
    query = validated(HistoryForm(request.GET))
    if query["game"]:
        results = results.filter(game=query["game"])
    if query["before"]:
        results = results.filter(pk__lt=query["before"])
    found = list(results.select_related("match").order_by("-pk")[: MATCHES_PER_PAGE + 1])
    page = found[:MATCHES_PER_PAGE]
    following = next_page(request, "before", page[-1].pk) if len(found) > len(page) else None
    return answer(PlayedMatches([_played(request, result) for result in page], following))


def _played(request: HttpRequest, result: Result) -> PlayedMatch:
    match = result.match
    has_moves = match.game in GAMES
    return PlayedMatch(
        id=match.pk,
        game=match.game,
        public=match.public,
        ended_at=match.ended_at,
        players=match.players,
        seat=result.seat,
        place=result.place,
        score=result.score,
        won=result.is_win,
        ending=result.ending,
        record=url_of(request, "match_record", match.pk) if has_moves else None,
        replay=url_of(request, "replay", match.pk) if has_moves else None,
    )
