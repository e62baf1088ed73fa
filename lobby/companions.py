"""Extra guests that one browser plays as, each in its own tab and in one room only."""

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest

from .models import Player

SESSION_KEY = "companions"
PARAMETER = "as"
MOST = 30


def remember(session: SessionBase, guest: Player, code: str) -> None:
    known = [*session.get(SESSION_KEY, []), [str(guest.pk), code]]
    session[SESSION_KEY] = known[-MOST:]


def ids_in(session: SessionBase, code: str) -> list[str]:
    return [player for player, room in session.get(SESSION_KEY, []) if room == code.upper()]


def find(session: SessionBase, code: str, player_id: str) -> Player | None:
    if player_id not in ids_in(session, code):
        return None
    return Player.objects.filter(pk=player_id, is_active=True).first()


def named_by(request: HttpRequest, code: str) -> Player | None:
    """The companion that this tab's address names, if it is this browser's."""
    if not request.user.is_authenticated:
        return None
    return find(request.session, code, request.GET.get(PARAMETER, ""))
