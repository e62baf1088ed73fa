"""What an admin does to rooms: end one, take a player out of all of them, or see the hands."""

from contextlib import suppress

from django.utils import timezone

from game.engines.core import gettext_noop as _
from game.models import Look, Match, Member, Room, Seat

from . import matches, seats
from .errors import NotAllowed, RoomGone
from .roster import changing


def end_room(room_id: int) -> None:
    """Close it, whatever shape it is in: nothing here asks an engine. Its match has no result."""
    with changing(room_id) as roster:
        running = Match.objects.filter(room=room_id, ended_at=None)
        if running.filter(moves__number=0).exists():
            matches.cut_short(roster)
        running.update(ended_at=timezone.now())
        roster.room.status = Room.Status.EXPIRED


def unseat_everywhere(player_id: int) -> None:
    """With the companions in their browser. Bots play on, but a game on their device ends."""
    members = Member.objects.filter(Member.in_browser_of(player_id), room__status__in=Room.OPEN)
    for member in members.select_related("room"):
        with suppress(RoomGone):
            if member.room.hot_seat:
                end_room(member.room_id)
            else:
                seats.leave(member.room_id, member.player_id)


def has_played_in(match: Match, player_id: int) -> bool:
    """Whether this person's browser holds a seat in the running match, or has held one."""
    tabs = Member.objects.filter(Member.in_browser_of(player_id), room=match.room_id)
    people = {player_id, *tabs.values_list("player", flat=True)}
    return (
        tabs.filter(sat_in=match).exists()
        or Seat.objects.filter(room=match.room_id, player__in=people).exists()
        # A match that was dealt by an earlier version noted nobody's seat.
        or match.moves.filter(player__in=people).exists()
    )


def share_a_match(player_id: int, other_id: int) -> bool:
    """Whether the other holds cards in a running match that this person has played in."""
    held = Seat.objects.filter(player=other_id, room__status=Room.Status.PLAYING)
    running = Match.objects.filter(room__in=held.values("room"), ended_at=None)
    return player_id != other_id and any(has_played_in(match, player_id) for match in running)


def look_at_hands(match: Match, admin_id: int) -> None:
    # As a change to the room, it can't cross with the same person's sitting down.
    with changing(match.room_id, is_activity=False):
        if has_played_in(match, admin_id):
            raise NotAllowed(_("You have played in this match, so its cards stay hidden."))
        Look.objects.get_or_create(match=match, player_id=admin_id)
