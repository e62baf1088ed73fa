"""How people stand: a player's profile, and each game's leaderboard."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.engines.catalog import CATALOG
from game.models import Standing

from ..accounts import player_of
from ..forms.paging import LeaderboardForm
from ..history.leaderboard import Leaderboard, Start
from ..history.lists import PlayerHistory
from ..models import Player
from .guards import ruleset_or_404

PLAYERS_PER_PAGE = 25
RECENT_MATCHES = 5


@require_safe
@never_cache
def player_page(request: HttpRequest, player_id: int) -> HttpResponse:
    """A guest's page is for them alone, as is that of someone who never played, like an admin."""
    player = get_object_or_404(Player, pk=player_id, is_active=True)
    is_own = player.pk == request.user.pk
    standings = {one.game: one for one in Standing.objects.filter(player=player)}
    if (player.is_guest or not standings) and not is_own:
        raise Http404
    context = {
        "player": player,
        "is_own": is_own,
        "games": [(game, standings.get(slug)) for slug, game in CATALOG.items()],
        "page": PlayerHistory(player.pk, request.user.pk).page(RECENT_MATCHES),
    }
    return render(request, "history/player.html", context)


@require_safe
@never_cache
def leaderboard(request: HttpRequest, slug: str = next(iter(CATALOG))) -> HttpResponse:
    game, asked, player = ruleset_or_404(slug), LeaderboardForm(request.GET), player_of(request)
    rating = asked.given("rating")
    start = None if rating is None else Start(rating, asked.given("player") or 0)
    board = Leaderboard(game.slug)
    page = board.page(PLAYERS_PER_PAGE, start)
    own = board.place_of(player) if player else None
    context = {
        "game": game,
        "games": CATALOG.values(),
        "page": page,
        "is_first_page": start is None,
        "own": own,
        "is_own_shown": own in page.rows,
    }
    return render(request, "history/leaderboard.html", context)
