"""In a teaching match a browser either plays or sees every hand, and never both.

Which it is gets stored with the change that decides it, so before any table can send a hand.
The same goes, in any match, for an admin who asks to see the hands.
"""

from game.engines.core import gettext_noop as _
from game.models import Look, Member, Room

from .errors import NotAllowed
from .roster import Roster


def take_note(roster: Roster) -> None:
    """Record who holds a seat, then who is shown the hands. Call it when either may be new."""
    match = roster.room.match
    if match is None:
        return
    for member in roster.members.values():
        if member.sat_in_id != match.pk and roster.seat_of(member.player_id):
            member.sat_in = match
            member.save()
    # A table that everyone has left waits for newcomers to take over, which the hands would bar.
    if not match.teaching or all(seat.belongs_to_bot for seat in roster.seats):
        return
    playing = {one.browser for one in roster.members.values() if one.sat_in_id == match.pk}
    for member in roster.watchers():
        if member.saw_hands_in_id != match.pk and member.browser not in playing:
            member.saw_hands_in = match
            member.save()


def is_shown_hands(roster: Roster, member: Member) -> bool:
    """Once the match is over, they may already sit down for the next."""
    match_id = roster.room.match_id
    is_noted = match_id is not None and member.saw_hands_in_id == match_id
    return is_noted and roster.seat_of(member.player_id) is None


def saw_hands(roster: Roster, member: Member) -> bool:
    """Whether any tab of this person's browser was shown the hands of the running match."""
    room = roster.room
    if not (room.teaching and room.status == Room.Status.PLAYING):
        return False
    tabs = (one for one in roster.members.values() if one.browser == member.browser)
    return any(one.saw_hands_in_id == room.match_id for one in tabs)


def require_unseen_hands(roster: Roster, member: Member) -> None:
    as_admin = Look.objects.filter(player=member.browser, match=roster.room.match_id)
    if saw_hands(roster, member) or as_admin.filter(match__ended_at=None).exists():
        raise NotAllowed(
            _("Every hand has been shown on this device, so it can't play until the next match.")
        )
