"""The move log. Its unique keys decide every race, so no row is ever locked for a move."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db import DataError, IntegrityError, transaction

from game.engines.core import Event, Outcome, load_events
from game.models import Match, Move, Room

from . import card_results
from .errors import RoomGone
from .roster import changing

LOG_MOVES = 60


@dataclass(frozen=True, slots=True)
class Draft:
    """A move that the engine has accepted. `outcome` is set if it ends the match."""

    row: Move
    outcome: Outcome | None = None


def append(drafts: Sequence[Draft]) -> list[bool]:
    """Store the drafts. One gets False if it can't be, as when its number or id is taken."""
    ordinary = [draft.row for draft in drafts if draft.outcome is None]
    try:
        Move.objects.bulk_create(ordinary)
    except (IntegrityError, DataError):
        return [_append_one(draft) for draft in drafts]
    return [draft.outcome is None or _append_one(draft) for draft in drafts]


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


def _append_one(draft: Draft) -> bool:
    # A batch that was rolled back may have left a key on the row.
    draft.row.pk = None
    try:
        with transaction.atomic():
            if draft.outcome is None:
                draft.row.save(force_insert=True)
            else:
                _finish(draft.row, draft.outcome)
    except (IntegrityError, DataError, RoomGone):
        # Only this draft fails: the rest of its batch belongs to other rooms.
        return False
    return True


def _finish(last: Move, outcome: Outcome) -> None:
    """A match's last move, its results, the ratings and the room's status commit together."""
    with changing(last.match.room_id) as roster:
        last.save(force_insert=True)
        roster.room.status = Room.Status.FINISHED
        roster.room.unpause()
        roster.room.matches.filter(pk=last.match_id).update(ended_at=last.made_at)
        card_results.store_finished(roster, last.match, outcome)
        for seat in roster.seats:
            if seat.position in outcome.winners:
                seat.wins += 1
                seat.save()
