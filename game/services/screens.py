"""TVs: sockets that show the table to whoever is in front of them, and are nobody in the room."""

from game.models import Member, Screen

from .errors import Locked, NoPlace, Removed, TooManyScreens
from .roster import Roster, changing

MOST_SCREENS = 8


def switch_on(screen: Screen) -> None:
    """Strangers share one allowance and each browser in the room has its own, safe from them."""
    with changing(screen.room_id, is_activity=False) as roster:
        require_welcome(roster, screen)
        others = [one for one in roster.screens.values() if one.id != screen.id]
        sponsor = _sponsor(roster, screen)
        if sum(_sponsor(roster, one) == sponsor for one in others) >= MOST_SCREENS:
            raise TooManyScreens
        screen.save()


def require_welcome(roster: Roster, screen: Screen) -> None:
    """Raise ShutOut unless it is the browser of someone in the room, or a new watcher may come."""
    if _sponsor(roster, screen):
        return
    if any(one.standing == Member.Standing.REMOVED for one in _tabs(roster, screen)):
        raise Removed
    if roster.room.locked:
        raise Locked
    if not roster.room.watchers:
        raise NoPlace


def _sponsor(roster: Roster, screen: Screen) -> int | None:
    """Whose browser it is, if they belong in the room."""
    welcome = (one for one in _tabs(roster, screen) if one.standing == Member.Standing.WELCOME)
    belongs = any(roster.room.watchers or roster.is_seated(one.player_id) for one in welcome)
    return screen.player_id if belongs else None


def _tabs(roster: Roster, screen: Screen) -> list[Member]:
    return [one for one in roster.members.values() if one.browser == screen.player_id]
