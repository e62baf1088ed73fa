"""What the host decides about the people in a room."""

from game.engines.core import gettext_noop as _
from game.models import ChatLine, Member

from . import access, seats, stints
from .errors import NotAllowed
from .roster import Roster, changing


def remove(room_id: int, host_id: int, player_id: int) -> None:
    """Their sockets close as each table reads this, and they can't come back."""
    with changing(room_id) as roster:
        member = _someone_else(roster, host_id, player_id)
        if member.standing != Member.Standing.REMOVED:
            if stints.is_rated(roster, roster.seat_of(player_id)):
                stints.require_host_at_stake(roster)
            member.standing = Member.Standing.REMOVED
            member.save()
            access.stop_witnessing(member)
            roster.tell(ChatLine.Notice.REMOVED, member)
            seats.stand_up(roster, member)


def mute(room_id: int, host_id: int, player_id: int, *, muted: bool) -> None:
    with changing(room_id) as roster:
        member = _someone_else(roster, host_id, player_id)
        member.muted = muted
        member.save()


def hand_over(room_id: int, host_id: int, player_id: int) -> None:
    with changing(room_id) as roster:
        _someone_else(roster, host_id, player_id)
        if roster.seat_of(player_id) not in roster.present():
            raise NotAllowed(_("The new host must be here, and have a seat."))
        seats.make_host(roster, player_id)


def lock(room_id: int, host_id: int, *, locked: bool) -> None:
    with changing(room_id) as roster:
        roster.require_host(host_id)
        roster.room.locked = locked


def open_bot_seats(room_id: int, host_id: int, *, is_open: bool) -> None:
    with changing(room_id) as roster:
        roster.require_cards()
        roster.require_host(host_id)
        roster.room.bot_seats_open = is_open


def _someone_else(roster: Roster, host_id: int, player_id: int) -> Member:
    roster.require_host(host_id)
    if player_id == host_id:
        raise NotAllowed(_("Choose someone other than yourself."))
    return roster.member(player_id)
