"""All that is stored of an arena's play: the room's status, and how each match ended."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from django.contrib.auth import get_user_model

from game.engines.arena import ARENA, Standing
from game.engines.core import Rules
from game.models import Match, Member, Result, Room

from . import access, leases, ratings, results
from .erasure import ERASED
from .leases import Tenure
from .results import Entry
from .roster import Roster, changing


@dataclass
class Lineup:
    """Who was in the arena as a match began, and how those of them stood who have gone since."""

    starters: frozenset[int] = frozenset()
    gone: dict[int, Standing] = field(default_factory=dict)
    removed_by: dict[int, int | None] = field(default_factory=dict)

    def see_off(self, roster: Roster, player_id: int, name: str, hero: str, score: int) -> None:
        if player_id not in self.starters:
            return
        self.gone[player_id] = Standing(player_id, name, hero, "", score, won=False)
        member = roster.members.get(player_id)
        if member and member.standing == Member.Standing.REMOVED:
            self.removed_by[player_id] = roster.room.host_id


class Outcome(NamedTuple):
    rules: Rules
    standings: Sequence[Standing]
    started_at: datetime
    ended_at: datetime
    lineup: Lineup | None = None


def record(tenure: Tenure, status: Room.Status, outcome: Outcome | None = None) -> None:
    """Raises LeaseLost for a deposed owner. It may be repeated, as after a commit in doubt."""
    with changing(tenure.room_id, is_activity=False) as roster:
        leases.require(tenure)
        if roster.room.is_arena:
            roster.room.status = status
        if outcome and outcome.standings:
            _store_once(roster, outcome)


def _store_once(roster: Roster, outcome: Outcome) -> None:
    lineup = outcome.lineup or Lineup(frozenset(one.id for one in outcome.standings))
    rows = _results(outcome.standings, lineup)
    match, is_new = Match.objects.get_or_create(
        room=roster.room,
        game=ARENA.slug,
        ended_at=outcome.ended_at,
        defaults={
            "rules": outcome.rules,
            "players": [row.name for row in rows],
            "public": roster.room.public,
            "started_at": outcome.started_at,
        },
    )
    if not is_new:
        return
    access.note_witnesses(match, roster.attendees())
    rated = ratings.rated_among(match, lineup.starters)
    forfeits = {host for gone, host in lineup.removed_by.items() if gone in rated} & rated
    for row in rows:
        if row.player_id in forfeits:
            row.ending = Result.Ending.FORFEITED
    entries = [Entry(row, (not row.won, -row.score), row.player_id in rated) for row in rows]
    results.store(match, entries)
    for one in outcome.standings:
        if one.won and (seat := roster.seat_of(one.id)):
            seat.wins += 1
            seat.save()


def _results(finishers: Sequence[Standing], lineup: Lineup) -> list[Result]:
    """Those who were there at the end, then the starters who weren't."""
    stayed = {one.id for one in finishers}
    players = get_user_model().objects.filter(pk__in=stayed | lineup.gone.keys())
    # A player may have been deleted since.
    known = set(players.values_list("pk", flat=True))
    gone = [one for one in lineup.gone.values() if one.id in known - stayed]
    endings = {
        one.id: Result.Ending.REMOVED if one.id in lineup.removed_by else Result.Ending.LEFT
        for one in gone
    }
    return [
        Result(
            seat=seat,
            player_id=one.id if one.id in known else None,
            name=one.name if one.id in known else ERASED,
            hero=one.hero,
            score=one.score,
            won=one.won,
            ending=endings.get(one.id, Result.Ending.FINISHED),
        )
        for seat, one in enumerate([*finishers, *gone])
    ]
