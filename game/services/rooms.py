"""Opening rooms, setting their rules and finding them."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from game.avatars import generated_avatar
from game.engines.catalog import GAMES
from game.engines.core import Game, Text, complete_rules
from game.engines.core import gettext_noop as _
from game.models import Connection, Member, Room, Seat

from . import seats
from .errors import BadMessage, NotAllowed
from .people import Person
from .roster import Roster

CODE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
CODE_LENGTH = 6
TURN_SECONDS = (0, 15, 30, 60)
LONGEST_TURN_SECONDS = 600
LISTED_WHILE_EMPTY = timedelta(minutes=10)
OPEN = (Room.Status.WAITING, Room.Status.PLAYING, Room.Status.FINISHED)


@dataclass(frozen=True)
class RoomSettings:
    game: str
    rules: Mapping[str, object] = field(default_factory=dict)
    public: bool = False
    turn_seconds: int = 0
    seats: int | None = None
    watchers: bool = True
    teaching: bool = False


def create_room(host: Person, settings: RoomSettings) -> Room:
    room = Room(host_id=host.pk)
    _apply(settings, room)
    with transaction.atomic():
        _save_under_new_code(room)
        name = host.get_short_name()
        Member.objects.create(
            room=room,
            player_id=host.pk,
            name=name,
            avatar=host.avatar or generated_avatar(host.pk),
            picked_avatar=bool(host.avatar),
        )
        Seat.objects.create(
            room=room, position=0, player_id=host.pk, name=name, away_since=room.created_at
        )
    return room


def change_settings(room_id: int, player_id: int, settings: RoomSettings) -> None:
    with seats.rearranging(room_id, player_id) as roster:
        _reconfigure(roster, settings)


def change_game(room_id: int, player_id: int, game: str, rules: Mapping[str, object]) -> None:
    """Another game or other rules, with the same seats and settings."""
    with seats.rearranging(room_id, player_id) as roster:
        room = roster.room
        capacity = room.capacity if game == room.game else None
        settings = RoomSettings(
            game, rules, room.public, room.turn_seconds, capacity, room.watchers, room.teaching
        )
        _reconfigure(roster, settings)


def check_capacity(game: Game[Any], capacity: int) -> None:
    if not game.min_seats <= capacity <= game.max_seats:
        raise BadMessage(
            _("This game has %(fewest)s to %(most)s seats."),
            fewest=game.min_seats,
            most=game.max_seats,
        )


def find_room(code: str) -> Room | None:
    """The open room with this code, in any letter case. A game on one device is not found."""
    return open_with_code(Room.objects.filter(hot_seat=False), code)


def open_with_code(rooms: QuerySet[Room], code: str) -> Room | None:
    code = code.strip().upper()
    if not re.fullmatch(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}", code):
        return None
    return rooms.filter(code=code, status__in=OPEN).first()


def public_rooms(game: str | None = None, free_seats: bool = False) -> QuerySet[Room]:
    """Newest first, each with how many are `seated`, its `host_name` and its `host_avatar`."""
    has_people = Exists(Connection.objects.filter(room=OuterRef("pk")))
    is_alive = has_people | Q(changed_at__gt=timezone.now() - LISTED_WHILE_EMPTY)
    rooms = _listed(Room.objects.filter(is_alive, public=True, locked=False))
    if game:
        rooms = rooms.filter(game=game)
    if free_seats:
        rooms = rooms.filter(status=Room.Status.WAITING, capacity__gt=F("seated"))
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
        rooms.filter(status__in=OPEN)
        .annotate(seated=Coalesce(Subquery(seated), 0), host_name=Subquery(host_name))
        .annotate(host_avatar=Subquery(host.values("avatar")))
        .order_by("-id")
    )


def _reconfigure(roster: Roster, settings: RoomSettings) -> None:
    _apply(settings, roster.room)
    game, seated = roster.room.engine, len(seats.staying(roster))
    if seated > game.max_seats:
        raise NotAllowed(
            _("%(seated)s seats are taken, and %(game)s has only %(most)s. Free some first."),
            game=Text(game.name),
            most=game.max_seats,
            seated=seated,
        )
    if seats.free_seats(roster) < 0:
        raise NotAllowed(
            _("%(seated)s seats are taken. Free some before you choose fewer."), seated=seated
        )
    for seat in roster.seats:
        if seat.level and seat.level not in game.bots:
            seat.level = seats.DEFAULT_LEVEL
            seat.save()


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
    room.teaching = settings.teaching


def _save_under_new_code(room: Room) -> None:
    while room.pk is None:
        room.code = "".join(secrets.choice(CODE_LETTERS) for _letter in range(CODE_LENGTH))
        try:
            with transaction.atomic():
                room.save()
        except IntegrityError:
            if not Room.objects.filter(code=room.code).exists():
                raise
