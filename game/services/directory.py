"""Finding rooms: by code, in the public list, or by who has a seat in them."""

import re
from datetime import timedelta

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from game.engines.arena import ARENA
from game.models import Connection, Member, Room, Seat

from .people import Person
from .rooms import CODE_LENGTH, CODE_LETTERS

LISTED_WHILE_EMPTY = timedelta(minutes=10)


def find_room(code: str) -> Room | None:
    """The open room with this code, in any letter case. A game on one device is not found."""
    return open_with_code(Room.objects.filter(hot_seat=False), code)


def open_with_code(rooms: QuerySet[Room], code: str) -> Room | None:
    return with_code(rooms.filter(status__in=Room.OPEN), code)


def with_code(rooms: QuerySet[Room], code: str) -> Room | None:
    code = code.strip().upper()
    if not re.fullmatch(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}", code):
        return None
    return rooms.filter(code=code).first()


def public_rooms(game: str | None = None, free_seats: bool = False) -> QuerySet[Room]:
    """Newest first, each with how many are `seated`, its `host_name` and its `host_avatar`."""
    has_people = Exists(Connection.objects.filter(room=OuterRef("pk")))
    is_alive = has_people | Q(changed_at__gt=timezone.now() - LISTED_WHILE_EMPTY)
    rooms = _listed(Room.objects.filter(is_alive, public=True, locked=False))
    # An arena that is about to close, or has no room even to watch, is no use to anyone.
    is_shut = Q(seated=0) | Q(watchers=False, seated__gte=F("capacity"))
    rooms = rooms.exclude(is_shut, game=ARENA.slug)
    if game:
        rooms = rooms.filter(game=game)
    if free_seats:
        takes_players = Q(status=Room.Status.WAITING) | Q(game=ARENA.slug)
        rooms = rooms.filter(takes_players, capacity__gt=F("seated"))
    return rooms


def rooms_of(player: Person) -> QuerySet[Room]:
    """The rooms in which this person has a seat to come back to."""
    is_kept = Q(left=False) | Q(room__status=Room.Status.PLAYING)
    held = Seat.objects.filter(is_kept, player_id=player.pk)
    removed = Member.objects.filter(player_id=player.pk, standing=Member.Standing.REMOVED)
    rooms = Room.objects.filter(pk__in=held.values("room")).exclude(pk__in=removed.values("room"))
    return _listed(rooms)


def _listed(rooms: QuerySet[Room]) -> QuerySet[Room]:
    own_seats = Seat.objects.filter(room=OuterRef("pk")).order_by()
    seated = own_seats.values("room").annotate(count=Count("pk")).values("count")
    host_name = own_seats.filter(player=OuterRef("host")).values("name")[:1]
    host = Member.objects.filter(room=OuterRef("pk"), player=OuterRef("host"))
    return (
        rooms.filter(status__in=Room.OPEN)
        .annotate(seated=Coalesce(Subquery(seated), 0), host_name=Subquery(host_name))
        .annotate(host_avatar=Subquery(host.values("avatar")))
        .order_by("-id")
    )
