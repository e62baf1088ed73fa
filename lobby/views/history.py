"""What has been played: by you, in a room, and in one match."""

from collections.abc import AsyncIterator, Callable, Iterator
from functools import wraps
from http import HTTPStatus

from channels.db import database_sync_to_async
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.utils.translation import get_language, gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.engines.catalog import CATALOG
from game.limits import rates
from game.models import Match, Room
from game.services.access import may_see
from game.services.directory import with_code

from .. import companions
from ..accounts import player_of, visitor_of
from ..forms.paging import HistoryForm
from ..history import spreadsheet
from ..history.cards import cards_of
from ..history.lists import History, PlayerHistory, RoomHistory
from ..history.tonight import is_recent, latest_evening

MATCHES_PER_PAGE = 20


def with_room_history(
    view: Callable[[HttpRequest, RoomHistory], HttpResponseBase],
) -> Callable[..., HttpResponseBase]:
    """Closed rooms too. To a stranger, a private room's code is as good as a wrong one."""

    @wraps(view)
    def find_then_view(request: HttpRequest, code: str) -> HttpResponseBase:
        reader = companions.named_by(request, code) or request.user
        room = with_code(Room.objects.all(), code)
        history = RoomHistory.of(room, reader.pk) if room else None
        if history is None or not (history.memberships or history.room.public):
            visitor_of(request).take(rates.WRONG_CODES)
            return render(request, "history/no_room.html", status=HTTPStatus.NOT_FOUND)
        if not history.memberships:
            visitor_of(request).check(rates.WRONG_CODES)
        return view(request, history)

    return find_then_view


@require_safe
@never_cache
def own(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    if player is None:
        return redirect_to_login(request.get_full_path())
    asked = HistoryForm(request.GET)
    history = PlayerHistory(player.pk, player.pk, asked.given("game") or "")
    context = {
        "page": history.page(MATCHES_PER_PAGE, asked.given("before")),
        "is_first_page": asked.given("before") is None,
        "games": CATALOG.values(),
        "shown_game": history.game,
    }
    return render(request, "history/own.html", context)


@require_safe
@never_cache
def own_as_csv(request: HttpRequest) -> HttpResponseBase:
    player = player_of(request)
    if player is None:
        return redirect_to_login(request.get_full_path())
    game = HistoryForm(request.GET).given("game") or ""
    return _download(request, PlayerHistory(player.pk, player.pk, game), "history.csv")


@require_safe
@never_cache
@with_room_history
def of_room(request: HttpRequest, history: RoomHistory) -> HttpResponse:
    """The first page asks for itself again, and is left alone until another match has ended."""
    before = HistoryForm(request.GET).given("before")
    latest = history.ended().first()
    is_going_on = bool(latest and latest.ended_at and is_recent(latest.ended_at))
    shown = f"{latest and latest.pk}-{is_going_on:d}"
    is_refresh = "HX-Request" in request.headers
    if is_refresh and request.GET.get("shown") == shown:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    context = {
        "room": history.room,
        "is_open": history.room.status in Room.OPEN,
        "shown": shown,
        "is_first_page": before is None,
        "evening": latest_evening(history, is_going_on=is_going_on) if before is None else None,
        "page": history.page(MATCHES_PER_PAGE, before),
    }
    return render(request, f"history/{'_room_results' if is_refresh else 'room'}.html", context)


@require_safe
@never_cache
@with_room_history
def of_room_as_csv(request: HttpRequest, history: RoomHistory) -> HttpResponseBase:
    return _download(request, history, f"room-{history.room.code}.csv")


@require_safe
@never_cache
def match_page(request: HttpRequest, match_id: int) -> HttpResponse:
    match = get_object_or_404(Match.objects.select_related("room"), pk=match_id)
    reader = companions.named_by(request, match.room.code) or player_of(request)
    if not may_see(match, reader):
        raise PermissionDenied(gettext("This match is private to those who played it."))
    was_there = bool(RoomHistory.of(match.room, request.user.pk).memberships)
    (card,) = cards_of([match], reader.pk if reader else None)
    # A private room's code lets people in, so a match that anyone may see must not give it away.
    context = {"card": card, "match": match, "names_room": was_there or match.room.public}
    return render(request, "history/match.html", context)


def _download(request: HttpRequest, history: History, name: str) -> StreamingHttpResponse:
    visitor_of(request).take(rates.EXPORTS)
    chunks = spreadsheet.chunks(history, get_language())
    return StreamingHttpResponse(
        # Under ASGI, Django reads an ordinary iterator to its end before it sends any of it.
        _one_by_one(chunks) if isinstance(request, ASGIRequest) else chunks,
        content_type="text/csv; charset=utf-8",
        headers={
            "Content-Disposition": content_disposition_header(True, name),
            # Django would gzip each chunk by itself, and browsers stop after the first.
            "Content-Encoding": "identity",
        },
    )


async def _one_by_one(chunks: Iterator[str]) -> AsyncIterator[str]:
    while (chunk := await database_sync_to_async(next)(chunks, None)) is not None:
        yield chunk
