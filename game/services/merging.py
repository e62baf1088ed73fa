"""Handing all that a guest has in rooms and matches to the account that they log in to."""

from django.db.models import Exists, OuterRef
from django.utils import timezone

from game.models import ChatReport, Connection, Member, Move, Room, Screen, Seat, Stint

from . import access, seats, standings, stints, teaching
from .errors import NotAllowed
from .roster import Roster
from .traces import revising, rooms_visited

Standing = Member.Standing


def merge(guest_id: int, account_id: int) -> None:
    """Afterwards nothing here needs the guest, who can be deleted.

    Each room commits alone, so that a long history holds up no table. If it is cut off, the guest
    still exists, and their next login does the rest.
    """
    for room_id in rooms_visited(guest_id):
        with revising(room_id) as roster:
            roster.room.chat.filter(player=guest_id).update(player=account_id)
            if guest_id in roster.members:
                _merge_in_room(roster, guest_id, account_id)
    standings.merge(guest_id, account_id)
    _merge_moves(guest_id, account_id)
    _merge_reports(guest_id, account_id)
    Screen.objects.filter(player=guest_id).update(player=account_id)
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
    standing = _standing(roster, guest_id, account_id)
    spare = _spare_seat(roster, guest_id, account_id)
    if spare:
        stints.stand_up(roster, spare, roster.member(spare.player_id))
        spare.player_id, spare.left = None, True
        spare.save()
    _merge_seats(roster, guest_id, account_id)
    member = _merge_members(roster, guest_id, account_id, standing)
    if room.status == Room.Status.EXPIRED:
        return
    if spare:
        seats.vacate(roster, spare)
    if standing == Standing.REMOVED:
        seats.stand_up(roster, member)


def _standing(roster: Roster, guest_id: int, account_id: int) -> str:
    """A removal sticks to the person, but doesn't reach the host or an account that is seated.

    Otherwise getting a guest removed would be a way out of a rated match, at the host's cost.
    """
    both = {one.standing for key, one in roster.members.items() if key in (guest_id, account_id)}
    if roster.room.host_id == account_id or roster.is_seated(account_id):
        return Standing.WELCOME
    if Standing.REMOVED in both:
        return Standing.REMOVED
    return Standing.WELCOME if Standing.WELCOME in both else Standing.MOVED


def _spare_seat(roster: Roster, guest_id: int, account_id: int) -> Seat | None:
    """The seat to give up: nobody holds two, or sits down after seeing every hand."""
    guests, accounts = roster.seat_of(guest_id), roster.seat_of(account_id)
    if guests is None or guests.shared:
        return None
    if accounts is None:
        return guests if _has_seen_hands(roster, account_id) else None
    # A rated hand that is going badly can't be traded for the guest's.
    rated = Stint.objects.filter(match=roster.room.match_id, player=account_id, rated=True)
    is_at_stake = roster.room.is_arena or rated.filter(match__ended_at=None).exists()
    return guests if is_at_stake or (guests.left and not accounts.left) else accounts


def _has_seen_hands(roster: Roster, player_id: int) -> bool:
    member = roster.members.get(player_id) or Member(player_id=player_id)
    try:
        teaching.require_unseen_hands(roster, member)
    except NotAllowed:
        return True
    return False


def _merge_seats(roster: Roster, guest_id: int, account_id: int) -> None:
    for seat in roster.seats:
        if seat.player_id == guest_id:
            seat.player_id = account_id
            if not (seat.shared or roster.is_connected(seat)):
                seat.away_since = seat.away_since or timezone.now()
            seat.save()


def _merge_members(roster: Roster, guest_id: int, account_id: int, standing: str) -> Member:
    guest = roster.members.pop(guest_id)
    member = roster.members.setdefault(account_id, guest)
    if member is not guest:
        member.muted |= guest.muted
        member.hero = guest.hero or member.hero
        member.joined_at = min(guest.joined_at, member.joined_at)
        member.queued_at = min(filter(None, (guest.queued_at, member.queued_at)), default=None)
        member.sat_in_id = _later(guest.sat_in_id, member.sat_in_id)
        member.saw_hands_in_id = _later(guest.saw_hands_in_id, member.saw_hands_in_id)
        access.pool_witnessed(member, guest)
        guest.delete()
    member.player_id, member.standing = account_id, standing
    if roster.is_seated(account_id):
        member.queued_at = None
    member.save()
    for companion in roster.members.values():
        if companion.companion_of_id == guest_id:
            companion.companion_of_id = account_id
            companion.save()
    return member


def _later(*match_ids: int | None) -> int | None:
    return max(filter(None, match_ids), default=None)


def _merge_moves(guest_id: int, account_id: int) -> None:
    """A move whose id the account also used in that match stays in the log, with no player."""
    twin = Move.objects.filter(
        match=OuterRef("match"), player=account_id, client_id=OuterRef("client_id")
    )
    Move.objects.filter(~Exists(twin), player=guest_id).update(player=account_id)


def _merge_reports(guest_id: int, account_id: int) -> None:
    ChatReport.objects.filter(author=guest_id).update(author=account_id)
    twin = ChatReport.objects.filter(line=OuterRef("line"), reporter=account_id)
    ChatReport.objects.filter(~Exists(twin), reporter=guest_id).update(reporter=account_id)
