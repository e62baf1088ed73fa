"""Finding someone a seat in a public arena."""

from collections.abc import Callable
from contextlib import suppress

from django.db import transaction
from django.db.models import Count

from game.engines.arena import ARENA
from game.models import Member, Room

from . import arena_seats, seats
from .directory import public_rooms, rooms_of
from .errors import NoPlace, ShutOut
from .matchmaking import hold_seat, wait_for_turn
from .people import Person
from .rooms import RoomSettings, create_room
from .roster import changing


def play_now(player: Person, before_opening: Callable[[], None] = lambda: None) -> Room:
    """The public arena in which a seat is now held for `player`: theirs, the busiest or a new one.

    `before_opening` may raise Refused to stop a new one from being opened.
    """
    with transaction.atomic():
        wait_for_turn()
        for room in _candidates(player):
            with suppress(ShutOut):
                return _seat_in(room.pk, player)
        before_opening()
        return create_room(player, RoomSettings(ARENA.slug, public=True))


def _candidates(player: Person) -> list[Room]:
    own = rooms_of(player).filter(game=ARENA.slug, public=True)
    unwelcome = Member.objects.filter(player_id=player.pk).exclude(standing=Member.Standing.WELCOME)
    with_space = public_rooms(ARENA.slug, free_seats=True).exclude(pk__in=unwelcome.values("room"))
    counted = with_space.annotate(here=Count("connections"))
    return [*own, *counted.order_by("-here", "-seated", "id")]


def _seat_in(room_id: int, player: Person) -> Room:
    with changing(room_id) as roster:
        room = roster.room
        arena_seats.free_lapsed(roster)
        # The room was chosen before it was ours to change.
        has_space = not room.locked and seats.free_seats(roster) > 0
        if not (room.is_arena and room.public and (has_space or roster.is_seated(player.pk))):
            raise NoPlace
        hold_seat(roster, player)
    return room
