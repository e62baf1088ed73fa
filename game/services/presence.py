"""Who is here. Presence is per connection, and lapses with the process that holds it."""

from collections.abc import Collection
from copy import copy
from datetime import timedelta
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from game.engines.arena import hero_named
from game.engines.core import gettext_noop as _
from game.models import ChatLine, Connection, Member, Process, Screen

from . import arena_seats, avatars, clocks, match_clock, seats, stints, teaching
from .errors import Locked, NotAllowed, RoomGone
from .roster import Roster, changing

PROCESS_LIFE = timedelta(seconds=10)
# A process that tidied up after a large one all at once would lapse itself in the meantime.
MOST_ROOMS_REAPED = 50


def arrive(
    connection: Connection,
    name: str,
    avatar: str = "",
    companion_of: int | None = None,
    hero: str = "",
) -> None:
    """Resume this person's seat, else take a free one, else watch from the queue.

    `avatar` is their pick, and `companion_of` the player whose browser they share. `hero` is
    the class for a new seat in an arena: one that is resumed keeps its own, if they chose it.
    """
    with changing(connection.room_id) as roster:
        arena_seats.free_lapsed(roster)
        known = roster.members.get(connection.player_id)
        has_moved = known is not None and known.standing == Member.Standing.MOVED
        if roster.room.locked and (known is None or has_moved):
            raise Locked
        member = roster.sign_in(connection.player_id, name)
        avatars.dress(roster, member, avatar)
        _ask_for_hero(roster, member, hero, at_once=not member.hero)
        if companion_of and member.companion_of_id is None:
            member.companion_of_id = companion_of
            member.save()
        # The device that a seat left is let back in to watch, so that it can't queue unattended.
        if has_moved and (connection.only_watches or not roster.room.watchers):
            member.standing = Member.Standing.WELCOME
            member.save()
        _connect(roster, connection)
        if not connection.only_watches:
            _ask_for_seat(roster, member)
        roster.require_welcome(connection.player_id)
        teaching.take_note(roster)
        arena_seats.forget_old_visitors(roster)


def come_back(connection: Connection) -> None:
    """Count a socket again that was open all along, and have it take up its seat."""
    with changing(connection.room_id) as roster:
        roster.require_welcome(connection.player_id)
        _connect(roster, connection)
        if not connection.only_watches and roster.is_seated(connection.player_id):
            _ask_for_seat(roster, roster.member(connection.player_id))
        seats.seat_queue(roster)
        teaching.take_note(roster)


def connect(connection: Connection) -> None:
    """Count a socket of a game on one device, whose seats are never taken or given up."""
    with changing(connection.room_id) as roster:
        roster.require_welcome(connection.player_id)
        _connect(roster, connection)


def sit(connection: Connection, position: int | None = None, hero: str = "") -> None:
    """Take a free seat or queue for one, or take a bot's. Asking twice gives one seat.

    In an arena, `hero` is the class to play, also for someone who has a seat already.
    """
    with changing(connection.room_id) as roster:
        roster.require_welcome(connection.player_id)
        member = roster.member(connection.player_id)
        if position is not None:
            roster.require_cards()
        _ask_for_hero(roster, member, hero, at_once=True)
        _connect(roster, connection, to_play=True)
        if position is not None and roster.seat_at(position).player_id != member.player_id:
            _take_over(roster, position, member)
        _ask_for_seat(roster, member)
        teaching.take_note(roster)
    connection.only_watches = False


def depart(room_id: int, socket_ids: Collection[UUID]) -> None:
    """These sockets have closed, whether people's or TVs'."""
    try:
        with changing(room_id, is_activity=False) as roster:
            _forget(roster, socket_ids)
    except RoomGone:
        # A TV, or an arena's watcher, can still be there when the room closes.
        for kind in (Connection, Screen):
            kind.objects.filter(pk__in=socket_ids).delete()


def keep_alive(process_id: UUID) -> None:
    """Renew this process. If it had lapsed, its connections no longer count."""
    now = timezone.now()
    if _live_processes().filter(pk=process_id).update(seen_at=now):
        return
    _drop(Q(process=process_id))
    Process.objects.update_or_create(pk=process_id, defaults={"seen_at": now})


def forget_other_processes(process_id: UUID) -> None:
    """For a server that runs alone: what an earlier run left behind is surely dead."""
    Process.objects.exclude(pk=process_id).delete()


def retire(process_id: UUID) -> None:
    """From now on its connections don't count."""
    Process.objects.filter(pk=process_id).delete()


def reap() -> None:
    """Count those as away whose process has died."""
    _drop(is_orphan(), MOST_ROOMS_REAPED)
    lapsed = Process.objects.filter(seen_at__lte=timezone.now() - PROCESS_LIFE)
    if lapsed.exists():
        lapsed.delete()


def _live_processes() -> QuerySet[Process]:
    return Process.objects.filter(seen_at__gt=timezone.now() - PROCESS_LIFE)


def is_orphan() -> Q:
    return ~Q(process__in=_live_processes().values("pk"))


def _drop(is_lost: Q, most_rooms: int | None = None) -> None:
    for kind in (Connection, Screen):
        lost = kind.objects.filter(is_lost)
        for room_id in list(lost.values_list("room", flat=True).distinct()[:most_rooms]):
            try:
                with changing(room_id, is_activity=False) as roster:
                    _forget_lost(
                        roster, list(lost.filter(room=room_id).values_list("pk", flat=True))
                    )
            except RoomGone:
                lost.filter(room=room_id).delete()


def _forget(roster: Roster, socket_ids: Collection[UUID]) -> None:
    if screens := [one for one in socket_ids if roster.screens.pop(one, None)]:
        Screen.objects.filter(pk__in=screens).delete()
    if gone := [one for one in socket_ids if roster.connections.pop(one, None)]:
        Connection.objects.filter(pk__in=gone).delete()
        roster.room.changed_at = timezone.now()
    for seat in roster.seats:
        is_awaited = seat.player_id and not seat.shared
        if is_awaited and seat.away_since is None and not roster.is_connected(seat):
            seat.away_since = timezone.now()
            seat.save()


def _forget_lost(roster: Roster, socket_ids: Collection[UUID]) -> None:
    """Their process died, and that was some time ago."""
    _forget(roster, socket_ids)
    if socket_ids and not roster.present():
        match_clock.forgive_outage(roster.room)


def _connect(roster: Roster, connection: Connection, *, to_play: bool = False) -> None:
    orphans = Connection.objects.filter(is_orphan(), room=roster.room)
    _forget_lost(roster, list(orphans.values_list("pk", flat=True)))
    only_watches = connection.only_watches and not to_play
    if not (only_watches or roster.present()):
        clocks.wake(roster)
    # A copy, since the socket's own must not change if the request is then refused.
    stored = roster.connections.setdefault(connection.id, copy(connection))
    stored.only_watches = only_watches
    stored.save()


def _ask_for_hero(roster: Roster, member: Member, hero: str, *, at_once: bool) -> None:
    """It is for their next seat and, if `at_once`, for one that they are playing."""
    if not hero:
        return
    member.hero = hero_named(hero)
    member.save()
    if at_once and (seat := roster.seat_of(member.player_id)) and seat.hero:
        seat.hero = member.hero
        seat.save()


def _ask_for_seat(roster: Roster, member: Member) -> None:
    if seat := roster.seat_of(member.player_id):
        seats.occupy(roster, seat, member)
    else:
        seats.join_queue(member)
        seats.seat_queue(roster)


def _take_over(roster: Roster, position: int, member: Member) -> None:
    seat = roster.seat_at(position)
    teaching.require_unseen_hands(roster, member)
    if not seats.may_take_over(roster, seat, member.player_id):
        raise NotAllowed(
            _("That seat isn't open to you. Ask the host, or wait for the next match.")
        )
    seat.wins, seat.ready_for = 0, ""
    roster.tell(ChatLine.Notice.TOOK_OVER, member)
    stints.take_over(roster, seat, member)
    seats.occupy(roster, seat, member)
