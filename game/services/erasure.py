"""Taking a person out of every room and match, and leaving the others' history whole."""

from collections import defaultdict

from game.models import ChatLine, ChatReport, Match, Move, Result, Room, Stint

from . import seats
from .names import BOT_NAMES, distinct_name
from .roster import Roster
from .traces import revising, rooms_visited

ERASED = "???"
"""It is stored in records and files, so it has to read the same in every language."""


def erase(player_id: int, name: str) -> None:
    """For a player who is about to be deleted, and is now called `name`.

    Each room commits alone, unless the caller has a transaction open. A second call finds only
    the rooms that the first did not reach.
    """
    # Nobody else can open a game on one device, and all its names were typed by this player.
    for room in Room.objects.filter(hot_seat=True, host=player_id):
        room.delete()
    for room_id in rooms_visited(player_id):
        with revising(room_id) as roster:
            _erase_in_room(roster, player_id, name)
    ChatReport.objects.filter(author=player_id).delete()


def _erase_in_room(roster: Roster, player_id: int, name: str) -> None:
    room, member = roster.room, roster.members.get(player_id)
    if member and room.status != Room.Status.EXPIRED:
        seats.stand_up(roster, member)
    lines = ChatLine.objects.filter(room=room, player=player_id)
    results = Result.objects.filter(match__room=room, player=player_id)
    names = {name, *lines.values_list("name", flat=True), *results.values_list("name", flat=True)}
    names |= {one.name for one in (member, roster.seat_of(player_id)) if one}

    matches = list(room.matches.only("players", "room"))
    in_use = [*roster.names_in_use(), *(name for match in matches for name in match.players)]
    alias = distinct_name(ERASED, in_use)
    names |= _erase_deals(roster, matches, player_id, names, alias)
    results.update(name=alias, player=None)
    lines.filter(notice="").delete()
    lines.update(name=alias, player=None)
    for seat in roster.seats:
        # A second seat that they gave up by logging in has their name, and no player.
        was_theirs = seat.player_id is None and not seat.level and seat.name in names
        if seat.player_id == player_id or was_theirs:
            seat.name, seat.player_id = alias, None
            seat.save()
    if room.paused_by in names - _names_of_others(roster, player_id):
        room.paused_by = alias
    if member:
        member.delete()


def _erase_deals(
    roster: Roster, matches: list[Match], player_id: int, names: set[str], alias: str
) -> set[str]:
    """Rename the player in each match's `players`, and return the names that stood there.

    Those are the names at the deal, and both a name and a seat can change hands afterwards. So a
    seat that the player played is theirs unless its name is someone else's, and any other seat is
    theirs if it bears their name and no namesake is known to have played it.
    """
    played, namesakes = _seats_played(roster, player_id, names)
    others = _names_of_others(roster, player_id)
    not_theirs = (others | set(BOT_NAMES)) - names
    found = set()
    for match in matches:
        dealt = list(match.players)
        for seat, name in enumerate(dealt):
            if seat in played[match.pk]:
                is_theirs = name not in not_theirs
            else:
                is_taken = seat in namesakes[match.pk] or (name in others and played[match.pk])
                is_theirs = name in names and not is_taken
            if is_theirs:
                found.add(name)
                match.players[seat] = alias
        if match.players != dealt:
            match.save(update_fields=["players"])
    return found


def _seats_played(
    roster: Roster, player_id: int, names: set[str]
) -> tuple[dict[int, set[int | None]], dict[int, set[int | None]]]:
    """By match: the seats that the player played, and those that a namesake did."""
    results = Result.objects.filter(match__room=roster.room).order_by()
    stints = Stint.objects.filter(match__room=roster.room).order_by()
    moves = Move.objects.filter(match__room=roster.room).order_by()
    alike = [key for key, one in roster.members.items() if one.name in names and key != player_id]
    played: dict[int, set[int | None]] = defaultdict(set)
    namesakes: dict[int, set[int | None]] = defaultdict(set)
    for found, rows in (
        (played, results.filter(player=player_id)),
        (played, stints.filter(player=player_id)),
        (played, moves.filter(player=player_id)),
        (namesakes, results.filter(name__in=names).exclude(player=player_id)),
        (namesakes, stints.filter(player__in=alike)),
        (namesakes, moves.filter(player__in=alike)),
    ):
        for match_id, seat in rows.values_list("match", "seat").distinct():
            found[match_id].add(seat)
    return played, namesakes


def _names_of_others(roster: Roster, player_id: int) -> set[str]:
    return {one.name for one in roster.members.values() if one.player_id != player_id}
