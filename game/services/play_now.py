"""Finding someone a seat in a public arena."""

from collections.abc import Callable
from contextlib import suppress

from django.db import connection, transaction
from django.db.models import Count

from game.engines.arena import ARENA
from game.models import Member, Room

from . import arena_seats, avatars, seats
from .directory import public_rooms, rooms_of
from .errors import NoPlace, ShutOut
from .people import Person
from .rooms import RoomSettings, create_room
from .roster import changing

TURN_TAKING_LOCK = 0x6172656E61


def play_now(player: Person, before_opening: Callable[[], None] = lambda: None) -> Room:
    """The public arena in which a seat is now held for `player`: theirs, the busiest or a new one.

    `before_opening` may raise Refused to stop a new one from being opened.
    """
    with transaction.atomic():
        wait_for_turn()
        for room in _candidates(player):
            with suppress(ShutOut):
                return _hold_seat(room.pk, player)
        before_opening()
        return create_room(player, RoomSettings(ARENA.slug, public=True))


def wait_for_turn() -> None:
    """Or people who ask together would each open a room. SQLite has one writer as it is."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [TURN_TAKING_LOCK])


def _candidates(player: Person) -> list[Room]:
    own = rooms_of(player).filter(game=ARENA.slug, public=True)
    unwelcome = Member.objects.filter(player_id=player.pk).exclude(standing=Member.Standing.WELCOME)
    with_space = public_rooms(ARENA.slug, free_seats=True).exclude(pk__in=unwelcome.values("room"))
    counted = with_space.annotate(here=Count("connections"))
    return [*own, *counted.order_by("-here", "-seated", "id")]


def _hold_seat(room_id: int, player: Person) -> Room:
    with changing(room_id) as roster:
        room = roster.room
        arena_seats.free_lapsed(roster)
        is_seated = roster.is_seated(player.pk)
        # The room was chosen before it was ours to change.
        has_space = not room.locked and seats.free_seats(roster) > 0
        if not (room.is_arena and room.public and (is_seated or has_space)):
            raise NoPlace
        if not is_seated:
            member = roster.sign_in(player.pk, player.get_short_name())
            avatars.dress(roster, member, player.avatar)
            seats.hold(roster, member)
        roster.require_welcome(player.pk)
    return room
