"""All that is stored of an arena's play: the room's status, and how each match ended."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from game.engines.arena import ARENA, Standing
from game.engines.core import Rules
from game.models import Match, Result, Room

from . import leases
from .leases import Tenure
from .roster import Roster, changing


class Outcome(NamedTuple):
    rules: Rules
    standings: Sequence[Standing]
    started_at: datetime
    ended_at: datetime


def record(tenure: Tenure, status: Room.Status, outcome: Outcome | None = None) -> None:
    """Raises LeaseLost for a deposed owner. It may be repeated, as after a commit in doubt."""
    with changing(tenure.room_id, is_activity=False) as roster:
        leases.require(tenure)
        if roster.room.is_arena:
            roster.room.status = status
        if outcome and outcome.standings:
            _store_once(roster, outcome)


def _store_once(roster: Roster, outcome: Outcome) -> None:
    match, is_new = Match.objects.get_or_create(
        room=roster.room,
        game=ARENA.slug,
        ended_at=outcome.ended_at,
        defaults={
            "rules": outcome.rules,
            "players": [one.name for one in outcome.standings],
            "public": roster.room.public,
            "started_at": outcome.started_at,
        },
    )
    if not is_new:
        return
    Result.objects.bulk_create(
        Result(
            match=match,
            seat=place,
            # A player who has just been deleted is no member any more.
            player_id=one.id if one.id in roster.members else None,
            name=one.name,
            hero=one.hero,
            score=one.score,
            won=one.won,
        )
        for place, one in enumerate(outcome.standings)
    )
    for one in outcome.standings:
        if one.won and (seat := roster.seat_of(one.id)):
            seat.wins += 1
            seat.save()
