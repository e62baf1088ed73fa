"""Bots that stand in for people: after the grace, or on request."""

from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from game.engines.core import gettext_noop as _
from game.models import Room, Seat

from . import arena_seats, seats
from .errors import NotAllowed
from .roster import Roster, changing


def grace() -> timedelta:
    return timedelta(seconds=settings.RECONNECT_GRACE_SECONDS)


def grace_ends(roster: Roster, seat: Seat) -> datetime | None:
    """When the room stops waiting for this seat's person; None if it isn't counting."""
    if roster.room.is_arena:
        return arena_seats.held_until(roster, seat)
    if seat.away_since is None or seat.belongs_to_bot or seat.covered:
        return None
    # Between matches, the queue is kept waiting too.
    if not (roster.is_running or (roster.room.status != Room.Status.PLAYING and roster.queue())):
        return None
    return max(seat.away_since, roster.room.awake_since) + grace()


def end_graces(room_id: int) -> None:
    """Go on without those who have been away too long."""
    with changing(room_id) as roster:
        if roster.room.is_arena:  # It became one a moment ago.
            return
        now = timezone.now()
        for seat in list(roster.seats):
            ends = grace_ends(roster, seat)
            if ends is None or ends > now:
                continue
            if roster.room.public and roster.room.status == Room.Status.WAITING:
                seats.vacate(roster, seat)
            else:
                seat.covered = True
                seat.save()
        seats.keep_a_host(roster)
        seats.seat_queue(roster)


def rest(room_id: int, asker_id: int, player_id: int) -> None:
    """Unlike cover for someone away, this outlasts a reconnect that nobody was there to see."""
    with changing(room_id) as roster:
        roster.require_cards()
        if roster.room.match is None:
            raise NotAllowed(_("The match hasn't started yet."))
        seat = roster.require_seat(player_id)
        seat.resting = True
        seat.save()
        if roster.room.host_id == player_id != asker_id:
            seats.make_host(roster, asker_id)


def take_back(room_id: int, player_id: int) -> None:
    with changing(room_id) as roster:
        roster.require_cards()
        stop_resting(roster.require_seat(player_id))


def stop_resting(seat: Seat) -> None:
    seat.resting = False
    seat.save()
