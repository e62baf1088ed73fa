"""Handing all that a guest has in rooms and matches to the account that they log in to."""

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from game.models import ChatLine, Connection, Match, Member, Move, Result, Room, Screen, Seat

from . import seats
from .roster import Roster
from .traces import revising, rooms_visited

Standing = Member.Standing


@transaction.atomic
def merge(guest_id: int, account_id: int) -> None:
    """Afterwards nothing here needs the guest, who can be deleted."""
    room_ids = rooms_visited(guest_id)
    for room_id in room_ids:
        with revising(room_id) as roster:
            if guest_id in roster.members:
                _merge_in_room(roster, guest_id, account_id)
    _merge_moves(guest_id, account_id)
    for kind in (ChatLine, Screen, Result):
        kind.objects.filter(player=guest_id).update(player=account_id)
    Member.objects.filter(companion_of=guest_id).update(companion_of=account_id)


def _merge_in_room(roster: Roster, guest_id: int, account_id: int) -> None:
    room = roster.room
    # The guest's sockets close with their session, and come back as the account's.
    Connection.objects.filter(room=room, player=guest_id).delete()
    roster.connections = {
        key: one for key, one in roster.connections.items() if one.player_id != guest_id
    }
    if room.host_id == guest_id:
        room.host_id = account_id
    spare = _merge_seats(roster, guest_id, account_id)
    member = _merge_members(roster, guest_id, account_id)
    if room.status == Room.Status.EXPIRED:
        return
    if spare:
        seats.vacate(roster, spare)
    if member.standing == Standing.REMOVED:
        seats.stand_up(roster, member)


def _merge_seats(roster: Roster, guest_id: int, account_id: int) -> Seat | None:
    """Nobody holds two seats. Where both had one, this returns the one that is given up."""
    guests, accounts = roster.seat_of(guest_id), roster.seat_of(account_id)
    spare = None
    if guests and accounts:
        # Otherwise a guest's better hand could be traded for the account's rated one.
        keeps_own = _is_at_stake(roster.room.match) or (guests.left and not accounts.left)
        spare = guests if keeps_own else accounts
        spare.player_id, spare.left = None, True
        spare.save()
    for seat in roster.seats:
        if seat.player_id == guest_id:
            seat.player_id = account_id
            if not (seat.shared or roster.is_connected(seat)):
                seat.away_since = seat.away_since or timezone.now()
            seat.save()
    return spare


def _is_at_stake(match: Match | None) -> bool:
    return match is not None and match.ended_at is None and match.public and match.may_be_rated


def _merge_members(roster: Roster, guest_id: int, account_id: int) -> Member:
    guest, member = roster.members.pop(guest_id), roster.members.get(account_id)
    if member is None:
        member = roster.members[account_id] = guest
        member.player_id = account_id
    else:
        member.standing = _standing(roster, guest, member)
        member.muted |= guest.muted
        member.queued_at = min(filter(None, (guest.queued_at, member.queued_at)), default=None)
        member.hero = guest.hero or member.hero
        member.sat_in_id = _later(guest.sat_in_id, member.sat_in_id)
        member.saw_hands_in_id = _later(guest.saw_hands_in_id, member.saw_hands_in_id)
        guest.delete()
    if roster.is_seated(account_id):
        member.queued_at = None
    member.save()
    for companion in roster.members.values():
        if companion.companion_of_id == guest_id:
            companion.companion_of_id = account_id
            companion.save()
    return member


def _standing(roster: Roster, guest: Member, account: Member) -> str:
    """A removal sticks to the person, unless they are the host, who can't remove themself."""
    both = {guest.standing, account.standing}
    if roster.room.host_id == account.player_id:
        return Standing.WELCOME
    if Standing.REMOVED in both:
        return Standing.REMOVED
    return Standing.WELCOME if Standing.WELCOME in both else Standing.MOVED


def _later(*match_ids: int | None) -> int | None:
    return max(filter(None, match_ids), default=None)


def _merge_moves(guest_id: int, account_id: int) -> None:
    """A move whose id the account also used in that match stays in the log, with no player."""
    twin = Move.objects.filter(
        match=OuterRef("match"), player=account_id, client_id=OuterRef("client_id")
    )
    Move.objects.filter(~Exists(twin), player=guest_id).update(player=account_id)
