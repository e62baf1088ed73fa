"""Stopping and starting a room's clocks. They all count from `awake_since` at the earliest."""

from django.db.models import Max
from django.utils import timezone

from game.engines.core import gettext_noop as _
from game.models import Move

from . import match_clock
from .cover import grace
from .errors import NotAllowed
from .roster import Roster, changing


def may_pause(roster: Roster, player_id: int) -> bool:
    """Among strangers, one player must not be able to hold up the rest."""
    is_trusted = not roster.room.public or roster.room.host_id == player_id
    has_pause = not (roster.room.hot_seat or roster.room.is_arena)
    return is_trusted and has_pause and roster.is_seated(player_id)


def pause(room_id: int, player_id: int) -> None:
    with changing(room_id) as roster:
        roster.require_cards()
        seat = roster.require_seat(player_id)
        roster.require_match()
        if not may_pause(roster, player_id):
            raise NotAllowed(_("In a public room only the host can pause."))
        if roster.room.paused_at is None:
            roster.room.paused_at, roster.room.paused_by = timezone.now(), seat.name


def resume(room_id: int, player_id: int) -> None:
    """The turn clock goes on from where it stopped. Anyone away gets a whole new grace."""
    with changing(room_id) as roster:
        roster.require_cards()
        roster.require_seat(player_id)
        room, now = roster.room, timezone.now()
        if room.paused_at is None:
            return
        ordered = Move.objects.filter(match=room.match, aside=False)
        started = max(ordered.aggregate(last=Max("made_at"))["last"], room.awake_since)
        room.awake_since = min(now, started + (now - room.paused_at))
        room.unpause()
        for seat in roster.seats:
            if seat.away_since and not seat.covered:
                seat.away_since = now
                seat.save()


def restart(room_id: int) -> None:
    """After a time in which nobody could move, everyone gets their full time."""
    with changing(room_id) as roster:
        roster.room.awake_since = timezone.now()
        match_clock.forgive_outage(roster.room)


def wake(roster: Roster) -> None:
    """The room has stood still, so every clock and grace starts afresh."""
    now = roster.room.awake_since = timezone.now()
    # After a mere refresh, bots keep the seats that they had, or play would stall for a new grace.
    if any(seat.away_since and now - seat.away_since < grace() for seat in roster.seats):
        return
    for seat in roster.seats:
        if seat.covered:
            seat.covered = False
            seat.save()
