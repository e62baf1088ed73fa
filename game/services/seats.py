"""Who sits where."""

from game.engines.core import gettext_noop as _
from game.models import Member, Room, Seat

from .errors import BadMessage, NotAllowed
from .names import bot_name
from .roster import Roster, changing

DEFAULT_LEVEL = "normal"


def leave(room_id: int, player_id: int) -> None:
    """Give up a seat. A seat never leaves a match, so there a bot plays on."""
    with changing(room_id) as roster:
        if seat := roster.seat_of(player_id):
            vacate(roster, seat)


def add_bot(room_id: int, player_id: int, level: str) -> None:
    with changing(room_id) as roster:
        roster.require_host(player_id)
        levels = roster.room.engine.bots
        if level not in levels:
            raise BadMessage(_("Choose one of these bots: %(levels)s."), levels=", ".join(levels))
        reopen(roster)
        _add(roster, Seat(name=bot_name(roster.names_in_use()), level=level))


def remove_bot(room_id: int, player_id: int, position: int) -> None:
    with changing(room_id) as roster:
        roster.require_host(player_id)
        bot = roster.seat_at(position)
        if not bot.level:
            raise NotAllowed(_("That seat is not a bot's."))
        reopen(roster)
        roster.reseat([seat for seat in roster.seats if seat is not bot])


def has_free_seat(roster: Roster) -> bool:
    return roster.room.status == Room.Status.WAITING and len(roster.seats) < roster.room.capacity


def seat_person(roster: Roster, member: Member) -> Seat:
    return _add(roster, Seat(player_id=member.player_id, name=member.name))


def vacate(roster: Roster, seat: Seat) -> None:
    if roster.room.status == Room.Status.WAITING:
        roster.reseat([other for other in roster.seats if other is not seat])
    else:
        seat.left = True
        seat.save()
    if roster.room.host_id == seat.player_id:
        pass_host_on(roster)


def pass_host_on(roster: Roster) -> None:
    """To someone present if there is anyone, else to someone who may come back."""
    people = [seat for seat in roster.seats if seat.player_id and not seat.left]
    heirs = roster.present() or people
    roster.room.host_id = heirs[0].player_id if heirs else None


def reopen(roster: Roster) -> None:
    """Make a finished room a waiting room again, where seats and rules can change."""
    roster.require_between_matches()
    if roster.room.status == Room.Status.FINISHED:
        roster.room.status, roster.room.match = Room.Status.WAITING, None
        roster.reseat([seat for seat in roster.seats if not seat.left])


def _add(roster: Roster, seat: Seat) -> Seat:
    if not has_free_seat(roster):
        raise NotAllowed(_("Every seat is taken."))
    seat.room, seat.position = roster.room, len(roster.seats)
    seat.save()
    roster.seats.append(seat)
    return seat
