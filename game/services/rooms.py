"""Opening rooms, and setting their game, rules and seats."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field

from django.db import IntegrityError, transaction
from django.utils import timezone

from game.avatars import generated_avatar
from game.engines.arena import ARENA
from game.engines.catalog import CATALOG, GAMES
from game.engines.core import Refused, Ruleset, Text, Value, complete_rules
from game.engines.core import gettext_noop as _
from game.models import Member, Room, Seat

from . import seats
from .errors import BadMessage, NotAllowed
from .names import room_name
from .people import Person
from .roster import Roster

CODE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
CODE_LENGTH = 6
TURN_SECONDS = (0, 15, 30, 60)
PUBLIC_TURN_SECONDS = 30
LONGEST_TURN_SECONDS = 600
SEATS_OPTION = "max_players"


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
        name = room_name(host.get_short_name())
        Member.objects.create(
            room=room,
            player_id=host.pk,
            name=name,
            avatar=host.avatar or generated_avatar(host.pk),
            picked_avatar=bool(host.avatar),
            witnessed=[],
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
        capacity = room.capacity if game == room.game and not _names_seats(rules) else None
        timer = PUBLIC_TURN_SECONDS if room.is_arena and room.public else room.turn_seconds
        settings = RoomSettings(
            game, rules, room.public, timer, capacity, room.watchers, room.teaching
        )
        _reconfigure(roster, settings)


def settle(
    game: Ruleset, given: Mapping[str, object], capacity: int | None
) -> tuple[dict[str, Value], int]:
    """A room's complete rules and its number of seats, or raise Refused.

    An arena's seats are one of its rules, so either sets the other. Its rules are checked now,
    since it has no Start at which to check them.
    """
    rules = complete_rules(game.options, given)
    if capacity is not None:
        check_capacity(game, capacity)
    if game is not ARENA:
        return rules, capacity or game.max_seats
    if capacity and _names_seats(given) and capacity != rules[SEATS_OPTION]:
        raise BadMessage(
            _("seats is %(seats)s but max_players is %(most)s. They are one thing, so give one."),
            seats=capacity,
            most=rules[SEATS_OPTION],
        )
    rules[SEATS_OPTION] = capacity = capacity or int(rules[SEATS_OPTION])
    try:
        game.check(rules, capacity)
    except Refused as refusal:
        raise BadMessage(refusal.text.template, **refusal.text.values) from refusal
    return rules, capacity


def check_capacity(game: Ruleset, capacity: int) -> None:
    if not game.min_seats <= capacity <= game.max_seats:
        raise BadMessage(
            _("This game has %(fewest)s to %(most)s seats."),
            fewest=game.min_seats,
            most=game.max_seats,
        )


def _reconfigure(roster: Roster, settings: RoomSettings) -> None:
    was_arena = roster.room.is_arena
    _apply(settings, roster.room)
    if roster.room.is_arena != was_arena:
        _change_kind(roster)
    game, seated = roster.room.ruleset, len(seats.staying(roster))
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
        if seat.level and seat.level not in roster.room.engine.bots:
            seat.level = seats.DEFAULT_LEVEL
            seat.save()


def _change_kind(roster: Roster) -> None:
    """Between cards and the arena only people come along, and each has yet to come in."""
    roster.room.status, roster.room.match = Room.Status.WAITING, None
    people = [seat for seat in seats.staying(roster) if not seat.belongs_to_bot]
    for seat in people:
        seat.hero, seat.ready_for, seat.covered, seat.resting = "", "", False, False
        seat.away_since = seat.away_since and timezone.now()
    roster.reseat(people)
    for member in roster.members.values():
        if member.hero:
            member.hero = ""
            member.save()


def _names_seats(rules: Mapping[str, object]) -> bool:
    return any(key.strip().lower() == SEATS_OPTION for key in rules)


def _apply(settings: RoomSettings, room: Room) -> None:
    offered = GAMES if room.hot_seat else CATALOG
    game = offered.get(settings.game)
    if game is None:
        raise BadMessage(_("Choose one of these games: %(games)s."), games=", ".join(offered))
    rules, capacity = settle(game, settings.rules, settings.seats)
    if not 0 <= settings.turn_seconds <= LONGEST_TURN_SECONDS:
        raise BadMessage(_("A turn can last up to %(most)s seconds."), most=LONGEST_TURN_SECONDS)
    room.game = game.slug
    room.rules = rules
    room.capacity = capacity
    room.public = settings.public
    room.turn_seconds = 0 if room.is_arena else settings.turn_seconds
    room.watchers = settings.watchers
    room.teaching = settings.teaching and not room.is_arena


def _save_under_new_code(room: Room) -> None:
    while room.pk is None:
        room.code = "".join(secrets.choice(CODE_LETTERS) for _letter in range(CODE_LENGTH))
        try:
            with transaction.atomic():
                room.save()
        except IntegrityError:
            if not Room.objects.filter(code=room.code).exists():
                raise
