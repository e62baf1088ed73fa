"""How long an arena keeps a seat for someone who is away, and stays open with none taken."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import BigIntegerField, Exists, OuterRef, Q, Value
from django.db.models.functions import Coalesce
from django.utils import timezone

from game.engines.arena import ARENA
from game.models import Member, Room, Seat

from . import seats
from .errors import RoomGone
from .roster import Roster, changing

HOLD = timedelta(seconds=15)
OPEN_WHILE_VACANT = timedelta(seconds=60)
REMEMBERED_VISITORS = 200
# In SQL nothing differs from null, so a room with no host needs an id that is nobody's.
NOBODY = Value(0, BigIntegerField())


def held_until(roster: Roster, seat: Seat) -> datetime | None:
    """When this seat is freed unless its person comes; None if nothing is counting."""
    room = roster.room
    if seat.away_since is None:
        return None
    if seat.hero or seat.player_id != room.host_id:
        return seat.away_since + HOLD
    # The host is still on the join form, or off sending the invite. That matters only to
    # someone who waits for the seat, or to strangers who need a host.
    if roster.queue() or (room.public and roster.present()):
        patience = timedelta(seconds=settings.RECONNECT_GRACE_SECONDS)
        return max(seat.away_since, room.awake_since) + patience
    return None


def hold_ends(roster: Roster) -> datetime | None:
    """When `end_holds` next has a seat to free, or the room to close."""
    ends = [held_until(roster, seat) for seat in roster.seats] or [_closes_at(roster.room)]
    return min(filter(None, ends), default=None)


def end_holds(room_id: int) -> None:
    with changing(room_id, is_activity=False) as roster:
        free_lapsed(roster)
        closes_at = _closes_at(roster.room)
        if closes_at and closes_at <= timezone.now():
            roster.room.status = Room.Status.EXPIRED


def free_lapsed(roster: Roster) -> None:
    """Each seat counts as freed when its hold ran out, however late that is noticed."""
    if not roster.room.is_arena:
        return
    now = timezone.now()
    holds = [(ends, seat) for seat in roster.seats if (ends := held_until(roster, seat))]
    for ends, seat in sorted(holds, key=lambda hold: hold[0]):
        if ends <= now:
            seats.vacate(roster, seat)
            if not roster.seats:
                roster.room.vacant_since = ends


def forget_old_visitors(roster: Roster) -> None:
    """A public arena may never close, and each change to a room reads all of its members."""
    if not (roster.room.is_arena and roster.room.public):
        return
    here = roster.player_ids()
    gone = [
        member
        for member in roster.members.values()
        if member.player_id not in here and member.standing == Member.Standing.WELCOME
        if not member.muted
    ]
    if oldest := sorted(gone, key=lambda member: member.pk)[:-REMEMBERED_VISITORS]:
        Member.objects.filter(pk__in=[member.pk for member in oldest]).delete()
        for member in oldest:
            del roster.members[member.player_id]


def sweep() -> None:
    """End the holds of arenas whose time no process keeps, as after a crash."""
    now = timezone.now()
    away = Seat.objects.filter(room=OuterRef("pk"), away_since__lte=now - HOLD)
    lapsed = away.exclude(hero="", player=Coalesce(OuterRef("host"), NOBODY))
    is_due = Q(vacant_since__lte=now - OPEN_WHILE_VACANT) | Exists(lapsed)
    arenas = Room.objects.filter(is_due, game=ARENA.slug, status__in=Room.OPEN)
    for room_id in list(arenas.values_list("pk", flat=True)):
        with suppress(RoomGone):
            end_holds(room_id)


def _closes_at(room: Room) -> datetime | None:
    return room.vacant_since and room.vacant_since + OPEN_WHILE_VACANT
