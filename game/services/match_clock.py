"""The clock of a match with a time limit. It runs while the room does, and is kept in its row."""

from datetime import datetime, timedelta

from django.utils import timezone

from game.engines.core.room_rules import minutes_allowed
from game.models import Move, Room


def reset(room: Room) -> None:
    room.time_played, room.playing_since = timedelta(), None


def follow(room: Room, *, is_running: bool) -> None:
    """Start or stop the clock. Every change to a room ends with this."""
    if not (is_running and _is_limited(room)):
        _stop(room, timezone.now())
    elif room.playing_since is None:
        room.playing_since = timezone.now()


def forgive_outage(room: Room) -> None:
    """Nothing says when play broke off, so the clock counts only up to the last move."""
    if room.playing_since:
        made = Move.objects.filter(match=room.match_id).values_list("made_at", flat=True)
        _stop(room, made.order_by("number").last() or room.playing_since)


def ends_at(room: Room) -> datetime | None:
    """None unless the clock is running."""
    return room.playing_since + _unused(room) if room.playing_since else None


def time_left(room: Room) -> timedelta | None:
    """None unless the clock is standing still."""
    return _unused(room) if _is_limited(room) and not room.playing_since else None


def _is_limited(room: Room) -> bool:
    match = room.match
    return bool(match and minutes_allowed(match.rules)) and room.status == Room.Status.PLAYING


def _allowed(room: Room) -> timedelta:
    return timedelta(minutes=minutes_allowed(room.match.rules) if room.match else 0)


def _unused(room: Room) -> timedelta:
    return max(_allowed(room) - room.time_played, timedelta())


def _stop(room: Room, at: datetime) -> None:
    if room.playing_since:
        room.time_played += max(at - room.playing_since, timedelta())
        room.playing_since = None
