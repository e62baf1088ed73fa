"""The offer to fill a waiting room with bots and start, for those who came by quick play."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone

from game.engines.core import gettext_noop as _
from game.models import Room

from . import cover, matches, seats
from .errors import NotAllowed
from .quick_play import ON_THE_WAY, table_sizes
from .roster import Roster, changing

SHORT_WAIT = timedelta(seconds=15)
WAIT_FOR_HOST = timedelta(seconds=60)


class Offer(NamedTuple):
    at: datetime
    bots: int


def offer_to(roster: Roster, player_id: int) -> Offer | None:
    """From when this person may start the match, and with how many more bots."""
    room = roster.room
    asked = [seat.quick_since for seat in roster.seats if seat.quick_since]
    is_waiting = room.status == Room.Status.WAITING and not room.is_arena
    if not (asked and is_waiting and roster.is_seated(player_id)):
        return None
    wait, bots = _wait_of(roster, player_id), _bots_needed(roster)
    return None if wait is None or bots is None else Offer(min(asked) + wait, bots)


def accept(room_id: int, player_id: int) -> None:
    with changing(room_id) as roster:
        roster.require_cards()
        roster.require_between_matches()
        own = roster.require_seat(player_id)
        offer = offer_to(roster, player_id)
        if offer is None:
            raise NotAllowed(_("Bots aren't on offer here. The host can add them and start."))
        if offer.at > timezone.now():
            raise NotAllowed(_("Others may still come. Wait a few more seconds."))
        cover.stop_resting(own)
        _free_empty_chairs(roster)
        for _bot in range(_bots_needed(roster) or 0):
            seats.seat_bot(roster, seats.DEFAULT_LEVEL)
        matches.begin(roster)


def _wait_of(roster: Roster, player_id: int) -> timedelta | None:
    """A host who set the room up gets longer to start it, and all the time if they shut it."""
    room, host = roster.room, roster.seat_of(roster.room.host_id)
    if room.host_id == player_id:
        return SHORT_WAIT
    if room.locked or not room.public:
        return None
    return WAIT_FOR_HOST if host and host.quick_since is None else SHORT_WAIT


def _bots_needed(roster: Roster) -> int | None:
    """For the table nearest to four that the rules allow; None if they allow none."""
    seated = len(roster.seats)
    sizes = table_sizes(roster.room, seated)
    size = min(sizes, key=lambda size: abs(size - matches.SEATS_AGAINST_BOTS), default=None)
    return None if size is None else size - seated


def _free_empty_chairs(roster: Roster) -> None:
    """Or the first turns would each wait for someone who isn't coming."""
    given_up_on = timezone.now() - ON_THE_WAY
    for seat in list(roster.seats):
        if seat.away_since and seat.away_since <= given_up_on:
            seats.vacate(roster, seat)
