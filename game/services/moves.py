"""The move log. Its unique keys decide every race, so no row is ever locked for a move."""

from collections.abc import Sequence

from django.db import DataError, IntegrityError
from msgspec import Struct

from game.engines.core import Event, Outcome, load_events
from game.models import Match, Move, Room

from . import card_results, entries
from .entries import MOST_ROWS, Entry
from .errors import RoomGone
from .roster import changing

LOG_MOVES = 60


class Draft(Struct, frozen=True):
    """A move that the engine has accepted. `outcome` is set if it ends the match."""

    row: Entry
    outcome: Outcome | None = None


def append(drafts: Sequence[Draft]) -> list[bool]:
    """Store the drafts. One gets False if it can't be, as when its number or id is taken."""
    ordinary = [draft.row for draft in drafts if draft.outcome is None]
    # In one order everywhere, or two processes could each hold a number that the other waits for.
    ordinary.sort(key=lambda row: row.match_id)
    refused = {id(row) for row in _insert_what_fits(ordinary)}
    return [
        _append_last(draft.row, draft.outcome) if draft.outcome else id(draft.row) not in refused
        for draft in drafts
    ]


def find_sent(
    room_id: int,
    player_id: int,
    client_id: str,
    *,
    matches: int,
    match_id: int | None = None,
    up_to: int | None = None,
) -> Move | None:
    """The move that this player made under this id: in that match, or the room's last so many.

    They end with the match `up_to`, since another process may have just dealt a rematch.
    """
    played = Match.objects.filter(room=room_id).order_by("-pk")
    if up_to:
        played = played.filter(pk__lte=up_to)
    within = played.filter(pk=match_id) if match_id else played[:matches]
    sent = Move.objects.filter(match__in=within, player_id=player_id, client_id=client_id)
    return sent.select_related("match").defer("state", "events").order_by("-match_id").first()


def latest_events(match_id: int) -> list[Event]:
    rows = Move.objects.filter(match_id=match_id).order_by("-number")[:LOG_MOVES]
    stored = list(rows.values_list("events", flat=True))
    return [event for events in reversed(stored) for event in load_events(events)]


def _insert_what_fits(rows: list[Entry]) -> list[Entry]:
    """Gives the rest. Halving finds a clash in a few statements, and the others are stored."""
    if len(rows) <= MOST_ROWS:
        try:
            if rows:
                entries.insert(rows)
            return []
        except (IntegrityError, DataError):
            if len(rows) == 1:
                return rows
    half = len(rows) // 2
    return _insert_what_fits(rows[:half]) + _insert_what_fits(rows[half:])


def _append_last(last: Entry, outcome: Outcome) -> bool:
    try:
        _finish(Match.objects.get(pk=last.match_id), last, outcome)
    except (IntegrityError, DataError, RoomGone, Match.DoesNotExist):
        # Only this draft fails: the rest of its batch belongs to other rooms.
        return False
    return True


def _finish(match: Match, last: Entry, outcome: Outcome) -> None:
    """A match's last move, its results, the ratings and the room's status commit together."""
    with changing(match.room_id) as roster:
        entries.insert([last])
        roster.room.status = Room.Status.FINISHED
        roster.room.unpause()
        roster.room.matches.filter(pk=match.pk).update(ended_at=last.made_at)
        card_results.store_finished(roster, match, outcome)
        for seat in roster.seats:
            if seat.position in outcome.winners:
                seat.wins += 1
                seat.save()
