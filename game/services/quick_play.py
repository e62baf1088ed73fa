"""Finding someone a seat at a public card table."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Count, Exists, F, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from game.engines.catalog import find_game
from game.engines.core import Refused, complete_rules, suggested_rules
from game.models import Connection, Member, Room, Seat

from . import presence, seats
from .directory import public_rooms
from .errors import NoPlace, RoomGone, ShutOut
from .matchmaking import hold_seat, wait_for_turn
from .people import Person
from .rooms import PUBLIC_TURN_SECONDS, RoomSettings, create_room
from .roster import Roster, changing

# How long it may take a page to load and open its socket.
ON_THE_WAY = timedelta(seconds=15)
ROOMS_TO_TRY = 20


def quick_play(
    player: Person, game_slug: str, before_opening: Callable[[], None] = lambda: None
) -> Room:
    """The public waiting room in which a seat is now held for `player`.

    `before_opening` may raise Refused to stop a new one from being opened.
    """
    game = find_game(game_slug)
    with transaction.atomic():
        wait_for_turn()
        for room_id in _candidates(player, game.slug):
            with suppress(ShutOut):
                return _seat_in(room_id, player, game.slug)
        before_opening()
        settings = RoomSettings(
            game.slug, suggested_rules(game), public=True, turn_seconds=PUBLIC_TURN_SECONDS
        )
        return _seat_in(create_room(player, settings).pk, player, game.slug)


def table_sizes(room: Room, fewest: int) -> list[int]:
    """The numbers of players, from `fewest` up, that this room's seats and rules allow."""
    game, sizes = room.ruleset, []
    rules = complete_rules(game.options, room.rules)
    for size in range(max(fewest, game.min_seats), room.capacity + 1):
        with suppress(Refused):
            game.check(rules, size)
            sizes.append(size)
    return sizes


def _candidates(player: Person, game_slug: str) -> list[int]:
    """Where they are settled already, then the most company, and last where they wait alone."""
    taken = Seat.objects.filter(room=OuterRef("pk"), left=False).order_by()
    others = taken.filter(_is_connected() | _is_on_the_way()).exclude(player_id=player.pk)
    company = others.values("room").annotate(count=Count("pk")).values("count")
    own = taken.filter(player_id=player.pk)
    from_before = own.filter(quick_since__isnull=False)
    known = Member.objects.filter(room=OuterRef("pk"), player_id=player.pk)
    is_welcome = ~Exists(known.exclude(standing=Member.Standing.WELCOME))

    has_company, has_space = Q(company__gt=0), Q(capacity__gt=F("seated")) | Exists(own)
    is_settled = (has_company & Exists(own)) | Exists(from_before.filter(_is_connected()))
    rooms = (
        public_rooms(game_slug)
        .filter(is_welcome, status=Room.Status.WAITING, teaching=False, hot_seat=False)
        .alias(company=Coalesce(Subquery(company), 0))
        .filter((has_company & has_space) | Exists(from_before))
        .alias(is_settled=is_settled)
        .order_by("-is_settled", "-company", "id")
    )
    return list(rooms.values_list("pk", flat=True)[:ROOMS_TO_TRY])


def _is_connected() -> Exists:
    sockets = Connection.objects.filter(
        room=OuterRef("room"), player=OuterRef("player"), only_watches=False
    )
    return Exists(sockets.exclude(presence.is_orphan()))


def _is_on_the_way() -> Q:
    """A seat taken a moment ago. Had its person come and gone, `away_since` would differ."""
    has_yet_to_come = Q(away_since=F("quick_since")) | Q(away_since=F("room__created_at"))
    return has_yet_to_come & Q(away_since__gt=timezone.now() - ON_THE_WAY)


def _seat_in(room_id: int, player: Person, game_slug: str) -> Room:
    with changing(room_id) as roster:
        # The room was chosen before it was ours to change.
        if not _fits(roster, player, game_slug):
            raise NoPlace
        hold_seat(roster, player)
        seat, now = roster.require_seat(player.pk), timezone.now()
        if roster.is_connected(seat):
            seat.quick_since = seat.quick_since or now
        else:
            seat.quick_since = seat.away_since = now
        seat.save()
    _give_up_other_seats(roster.room, player)
    return roster.room


def _fits(roster: Roster, player: Person, game_slug: str) -> bool:
    room = roster.room
    is_open = room.public and room.status == Room.Status.WAITING and not room.locked
    if not is_open or room.teaching or room.game != game_slug:
        return False
    return roster.is_seated(player.pk) or bool(table_sizes(room, len(roster.seats) + 1))


def _give_up_other_seats(room: Room, player: Person) -> None:
    """An earlier press may have left them the only player in a room that they walked away from."""
    walked_away = Seat.objects.filter(
        player_id=player.pk,
        quick_since__isnull=False,
        away_since__isnull=False,
        room__game=room.game,
        room__public=True,
        room__status=Room.Status.WAITING,
    )
    for room_id in walked_away.exclude(room=room).values_list("room", flat=True):
        with suppress(RoomGone):
            seats.leave(room_id, player.pk)
