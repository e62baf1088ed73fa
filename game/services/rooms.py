"""Opening rooms, setting their rules and finding them."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from django.db import IntegrityError, transaction
from django.db.models import Count, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from game.engines.catalog import GAMES
from game.engines.core import Game, complete_rules
from game.engines.core import gettext_noop as _
from game.models import Member, Room, Seat

from . import seats
from .errors import BadMessage, NotAllowed
from .roster import changing

CODE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
CODE_LENGTH = 6
TURN_SECONDS = (0, 15, 30, 60)
LONGEST_TURN_SECONDS = 600
OPEN = (Room.Status.WAITING, Room.Status.PLAYING, Room.Status.FINISHED)


class Person(Protocol):
    """What a room needs to know of a user."""

    @property
    def pk(self) -> Any: ...

    def get_short_name(self) -> str: ...


@dataclass(frozen=True)
class RoomSettings:
    game: str
    rules: Mapping[str, object] = field(default_factory=dict)
    public: bool = False
    turn_seconds: int = 0
    seats: int | None = None
    watchers: bool = True


def create_room(host: Person, settings: RoomSettings) -> Room:
    room = Room(host_id=host.pk)
    _apply(settings, room)
    with transaction.atomic():
        _save_under_new_code(room)
        name = host.get_short_name()
        Member.objects.create(room=room, player_id=host.pk, name=name)
        Seat.objects.create(
            room=room, position=0, player_id=host.pk, name=name, away_since=room.created_at
        )
    return room


def change_settings(room_id: int, player_id: int, settings: RoomSettings) -> None:
    with changing(room_id) as roster:
        roster.require_host(player_id)
        seats.reopen(roster)
        _apply(settings, roster.room)
        if len(roster.seats) > roster.room.capacity:
            raise NotAllowed(
                _("%(seated)s seats are taken. Free some before you choose fewer."),
                seated=len(roster.seats),
            )


def check_capacity(game: Game[Any], capacity: int) -> None:
    if not game.min_seats <= capacity <= game.max_seats:
        raise BadMessage(
            _("This game has %(fewest)s to %(most)s seats."),
            fewest=game.min_seats,
            most=game.max_seats,
        )


def find_room(code: str) -> Room | None:
    """The open room with this code, in any letter case."""
    code = code.strip().upper()
    if not re.fullmatch(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}", code):
        return None
    return Room.objects.filter(code=code, status__in=OPEN).first()


def public_rooms(game: str | None = None, free_seats: bool = False) -> QuerySet[Room]:
    """Newest first, each with how many are `seated` and its `host_name`."""
    rooms = _listed(Room.objects.filter(public=True))
    if game:
        rooms = rooms.filter(game=game)
    if free_seats:
        rooms = rooms.filter(status=Room.Status.WAITING, capacity__gt=F("seated"))
    return rooms


def rooms_of(player: Person) -> QuerySet[Room]:
    """The rooms in which this person has a seat to come back to."""
    is_kept = Q(left=False) | Q(room__status=Room.Status.PLAYING)
    held = Seat.objects.filter(is_kept, player_id=player.pk)
    return _listed(Room.objects.filter(pk__in=held.values("room")))


def _listed(rooms: QuerySet[Room]) -> QuerySet[Room]:
    own_seats = Seat.objects.filter(room=OuterRef("pk")).order_by()
    seated = own_seats.values("room").annotate(count=Count("pk")).values("count")
    host_name = own_seats.filter(player=OuterRef("host")).values("name")
    return (
        rooms.filter(status__in=OPEN)
        .annotate(seated=Coalesce(Subquery(seated), 0), host_name=Subquery(host_name))
        .order_by("-id")
    )


def _apply(settings: RoomSettings, room: Room) -> None:
    game = GAMES.get(settings.game)
    if game is None:
        raise BadMessage(_("Choose one of these games: %(games)s."), games=", ".join(GAMES))
    capacity = game.max_seats if settings.seats is None else settings.seats
    check_capacity(game, capacity)
    if not 0 <= settings.turn_seconds <= LONGEST_TURN_SECONDS:
        raise BadMessage(_("A turn can last up to %(most)s seconds."), most=LONGEST_TURN_SECONDS)
    room.game = game.slug
    room.rules = complete_rules(game.options, settings.rules)
    room.capacity = capacity
    room.public = settings.public
    room.turn_seconds = settings.turn_seconds
    room.watchers = settings.watchers


def _save_under_new_code(room: Room) -> None:
    while room.pk is None:
        room.code = "".join(secrets.choice(CODE_LETTERS) for _letter in range(CODE_LENGTH))
        try:
            with transaction.atomic():
                room.save()
        except IntegrityError:
            if not Room.objects.filter(code=room.code).exists():
                raise
