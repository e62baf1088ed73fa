"""Who is here. Presence is per connection, and lapses with the process that holds it."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from game.models import Connection, Member, Process, Room, Seat

from . import seats
from .errors import RoomGone
from .names import distinct_name
from .roster import Roster, changing

PROCESS_LIFE = timedelta(seconds=10)


def arrive(connection: Connection, name: str) -> None:
    """Resume this person's seat, else take a free one, else watch."""
    with changing(connection.room_id) as roster:
        _forget(roster, _orphans().filter(room=roster.room).values_list("pk", flat=True))
        member = _sign_in(roster, connection.player_id, name)
        has_seat = roster.seat_of(connection.player_id) is not None
        if not connection.only_watches and (has_seat or seats.has_free_seat(roster)):
            _take_seat(roster, member)
        roster.require_welcome(connection.player_id)
        connection.save()


def sit(connection: Connection) -> None:
    """A watcher takes a free seat. Asking twice gives one seat."""
    with changing(connection.room_id) as roster:
        if roster.seat_of(connection.player_id) is None:
            seats.reopen(roster)
        _take_seat(roster, roster.members[connection.player_id])
        Connection.objects.filter(pk=connection.id).update(only_watches=False)
    connection.only_watches = False


def depart(room_id: int, connection_ids: Collection[UUID]) -> None:
    with suppress(RoomGone), changing(room_id) as roster:
        _forget(roster, connection_ids)


def grace_ends(roster: Roster, seat: Seat) -> datetime | None:
    """When the room stops waiting for this seat's person; None if it isn't waiting for them."""
    if seat.away_since is None or seat.player_id is None or seat.covered or seat.left:
        return None
    return max(seat.away_since, roster.room.awake_since) + _grace()


def end_graces(room_id: int) -> None:
    """Go on without those who have been away too long."""
    with changing(room_id) as roster:
        now = timezone.now()
        for seat in list(roster.seats):
            ends = grace_ends(roster, seat)
            if ends is None or ends > now:
                continue
            if roster.room.public and roster.room.status == Room.Status.WAITING:
                seats.vacate(roster, seat)
                continue
            seat.covered = True
            seat.save()
            if roster.room.host_id == seat.player_id:
                seats.pass_host_on(roster)


def keep_alive(process_id: UUID) -> None:
    """Renew this process. If it had lapsed, its connections no longer count."""
    now = timezone.now()
    if _live_processes().filter(pk=process_id).update(seen_at=now):
        return
    _drop(Connection.objects.filter(process=process_id))
    Process.objects.update_or_create(pk=process_id, defaults={"seen_at": now})


def forget_other_processes(process_id: UUID) -> None:
    """For a server that runs alone: what an earlier run left behind is surely dead."""
    Process.objects.exclude(pk=process_id).delete()


def reap() -> None:
    """Count those as away whose process has died."""
    _drop(_orphans())
    lapsed = Process.objects.filter(seen_at__lte=timezone.now() - PROCESS_LIFE)
    if lapsed.exists():
        lapsed.delete()


def _grace() -> timedelta:
    return timedelta(seconds=settings.RECONNECT_GRACE_SECONDS)


def _live_processes() -> QuerySet[Process]:
    return Process.objects.filter(seen_at__gt=timezone.now() - PROCESS_LIFE)


def _orphans() -> QuerySet[Connection]:
    return Connection.objects.exclude(process__in=_live_processes().values("pk"))


def _drop(connections: QuerySet[Connection]) -> None:
    for room_id in set(connections.values_list("room", flat=True)):
        with suppress(RoomGone), changing(room_id) as roster:
            _forget(roster, connections.filter(room=room_id).values_list("pk", flat=True))


def _forget(roster: Roster, connection_ids: Collection[UUID] | QuerySet[Connection, UUID]) -> None:
    gone = [one for one in connection_ids if roster.connections.pop(one, None)]
    Connection.objects.filter(pk__in=gone).delete()
    for seat in roster.seats:
        if seat.player_id and seat.away_since is None and not roster.is_connected(seat):
            seat.away_since = timezone.now()
            seat.save()


def _sign_in(roster: Roster, player_id: int, name: str) -> Member:
    member = roster.members.setdefault(player_id, Member(room=roster.room, player_id=player_id))
    # Someone who is "Mei 2" here stays so, even once the first Mei has gone.
    is_current = re.fullmatch(rf"{re.escape(name)}( \d+)?", member.name)
    known_as = distinct_name(member.name if is_current else name, roster.names_in_use(player_id))
    if known_as != member.name:
        member.name = known_as
        member.save()
    return member


def _wake(roster: Roster) -> None:
    """The room has stood still, so every clock and grace starts afresh."""
    now = roster.room.awake_since = timezone.now()
    # After a mere refresh, bots keep the seats that they had, or play would stall for a new grace.
    if any(seat.away_since and now - seat.away_since < _grace() for seat in roster.seats):
        return
    for seat in roster.seats:
        if seat.covered:
            seat.covered = False
            seat.save()


def _take_seat(roster: Roster, member: Member) -> None:
    if not roster.present():
        _wake(roster)
    seat = roster.seat_of(member.player_id) or seats.seat_person(roster, member)
    seat.name, seat.away_since, seat.covered, seat.left = member.name, None, False, False
    seat.save()
    if roster.room.host_id is None:
        roster.room.host_id = seat.player_id
