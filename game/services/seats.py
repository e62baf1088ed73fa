"""Who sits where."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.utils import timezone

from game.engines.arena import hero_named
from game.engines.core import Game
from game.engines.core import gettext_noop as _
from game.models import ChatLine, Member, Room, Seat, SeatPass

from . import stints
from .errors import BadMessage, NotAllowed
from .names import bot_name
from .roster import Roster, changing

DEFAULT_LEVEL = "normal"


def leave(room_id: int, player_id: int) -> None:
    """Give up a seat, or a place in the queue. In a card match a bot plays the seat on."""
    with changing(room_id) as roster:
        stand_up(roster, roster.member(player_id))


def add_bot(room_id: int, player_id: int, level: str) -> None:
    with rearranging(room_id, player_id, cards_only=True) as roster:
        check_level(roster.room.engine, level)
        seat_bot(roster, level)


def seat_bot(roster: Roster, level: str) -> None:
    _add(roster, Seat(name=bot_name(roster.names_in_use()), level=level))


def check_level(game: Game[Any], level: str) -> None:
    if level not in game.bots:
        raise BadMessage(_("Choose one of these bots: %(levels)s."), levels=", ".join(game.bots))


def remove_bot(room_id: int, player_id: int, position: int) -> None:
    """Free a seat that a bot holds, or covers for someone who may join again."""
    with rearranging(room_id, player_id, cards_only=True) as roster:
        seat = roster.seat_at(position)
        if not seat.is_played_by_bot:
            raise NotAllowed(_("That seat is not a bot's."))
        seat.left = True


def move_seat(room_id: int, player_id: int, position: int, to: int) -> None:
    with rearranging(room_id, player_id, cards_only=True) as roster:
        seat, place = roster.seat_at(position), roster.seat_at(to).position
        order = [other for other in roster.seats if other is not seat]
        order.insert(place, seat)
        roster.reseat(order)


@contextmanager
def rearranging(room_id: int, host_id: int, *, cards_only: bool = False) -> Iterator[Roster]:
    """A host's change between matches. Seats keep the numbers that the host saw until it ends."""
    with changing(room_id) as roster:
        if cards_only:
            roster.require_cards()
        roster.require_host(host_id)
        roster.require_between_matches()
        yield roster
        reopen(roster)
        seat_queue(roster)


def staying(roster: Roster) -> list[Seat]:
    """The seats that would play another match. Strangers leave by closing the tab."""
    is_public = roster.room.public
    return [seat for seat in roster.seats if not (seat.left or (seat.covered and is_public))]


def free_seats(roster: Roster) -> int:
    return roster.room.capacity - len(staying(roster))


def reopen(roster: Roster) -> None:
    """Make it a waiting room again, without the seats of those who have left.

    An arena keeps its status, which follows its simulation.
    """
    if not roster.room.is_arena:
        if roster.room.status != Room.Status.WAITING:
            _wait_afresh(roster)
        roster.room.status, roster.room.match = Room.Status.WAITING, None
    if len(kept := staying(roster)) < len(roster.seats):
        roster.reseat(kept)
    if roster.room.is_arena and not kept:
        roster.room.vacant_since = timezone.now()
    keep_a_host(roster)


def join_queue(member: Member) -> None:
    if member.queued_at is None:
        member.queued_at = timezone.now()
        member.save()


def seat_queue(roster: Roster, most: int | None = None) -> None:
    """Give the free seats of a waiting room, or of an arena, to those who have waited longest."""
    is_deserted = all(seat.belongs_to_bot or seat.covered for seat in roster.seats)
    if roster.room.status == Room.Status.FINISHED and is_deserted and roster.queue():
        # Nobody is left to ask for the rematch that would have let them in.
        reopen(roster)
    if _seats_change_hands(roster.room):
        for member in roster.queue()[: free_seats(roster)][:most]:
            occupy(roster, _add(roster, Seat(name=member.name)), member)


def hold(roster: Roster, member: Member) -> None:
    """Keep a seat for someone who is on their way."""
    _add(roster, Seat(player_id=member.player_id, name=member.name, away_since=timezone.now()))


def occupy(roster: Roster, seat: Seat, member: Member) -> None:
    """This person is here, and plays this seat."""
    if seat.away_since:
        SeatPass.objects.filter(member=member, by_host=True).delete()
    seat.player_id, seat.name, seat.level = member.player_id, member.name, ""
    seat.away_since, seat.covered, seat.left = None, False, False
    if roster.room.is_arena:
        seat.hero = seat.hero or hero_named(member.hero)
    seat.save()
    _leave_queue(member)
    keep_a_host(roster)


def may_take_over(roster: Roster, seat: Seat, player_id: int) -> bool:
    """Someone who has held one hand in a match doesn't get to see another."""
    is_allowed = roster.room.bot_seats_open or roster.room.host_id is None
    return is_allowed and seat.belongs_to_bot and roster.seat_of(player_id) is None


def stand_up(roster: Roster, member: Member) -> None:
    _leave_queue(member)
    if seat := roster.seat_of(member.player_id):
        stints.stand_up(roster, seat, member)
        vacate(roster, seat)


def vacate(roster: Roster, seat: Seat) -> None:
    seat.left, seat.resting = True, False
    seat.save()
    if _seats_change_hands(roster.room):
        reopen(roster)
    keep_a_host(roster)
    seat_queue(roster)


def keep_a_host(roster: Roster) -> None:
    """Replace a host who has gone: with someone present, else someone who may come back."""
    host = roster.seat_of(roster.room.host_id)
    if host and not (host.left or (host.covered and roster.present())):
        return
    people = [seat for seat in roster.seats if not seat.belongs_to_bot]
    if roster.room.is_arena:
        # A seat that is only held would be held for good, were it the host's.
        people = [seat for seat in people if seat.hero]
    heirs = sorted(roster.present(), key=lambda seat: seat.resting) or people
    make_host(roster, heirs[0].player_id if heirs else None)


def make_host(roster: Roster, player_id: int | None) -> None:
    if player_id is not None and player_id != roster.room.host_id:
        roster.tell(ChatLine.Notice.HOST, roster.members[player_id])
    roster.room.host_id = player_id


def _seats_change_hands(room: Room) -> bool:
    return room.is_arena or room.status == Room.Status.WAITING


def _wait_afresh(roster: Roster) -> None:
    for seat in roster.seats:
        if seat.quick_since:
            seat.quick_since = timezone.now()
            seat.save()


def _leave_queue(member: Member) -> None:
    if member.queued_at:
        member.queued_at = None
        member.save()


def _add(roster: Roster, seat: Seat) -> Seat:
    if not free_seats(roster):
        raise NotAllowed(_("Every seat is taken."))
    seat.room, seat.position = roster.room, len(roster.seats)
    seat.save()
    roster.seats.append(seat)
    roster.room.vacant_since = None
    return seat
