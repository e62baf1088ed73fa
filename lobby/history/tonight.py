"""A room's scoreboard for one evening, across rematches and games."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import groupby
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from game.engines.catalog import CATALOG
from game.engines.core.game import places_by
from game.models import Match, Result

from .cards import Line, results_of
from .lists import RoomHistory

LONGEST_BREAK = timedelta(hours=6)
# A public arena may never take a break.
LONGEST_EVENING = timedelta(hours=24)
MOST_MATCHES = 200


class Played(NamedTuple):
    pk: int
    started_at: datetime
    ended_at: datetime


class GameTotal(NamedTuple):
    name: str
    points: int


@dataclass
class Tally:
    """One person's evening, or one bot's. `line` is their latest result."""

    line: Line
    place: int = 0
    matches: int = 0
    wins: int = 0
    rivals_beaten: int = 0
    points: Counter[str] = field(default_factory=Counter)

    def add(self, result: Result, table: list[Result]) -> None:
        self.matches += 1
        self.wins += result.is_win
        self.rivals_beaten += sum(other.place > result.place for other in table)
        self.points[result.game] += 0 if result.replaced else result.score

    @property
    def games(self) -> list[GameTotal]:
        """Points of different games don't add up."""
        played = (slug for slug in CATALOG if slug in self.points)
        return [GameTotal(CATALOG[slug].name, self.points[slug]) for slug in played]


@dataclass(frozen=True)
class Evening:
    tallies: list[Tally]
    matches: int
    began_at: datetime
    ended_at: datetime

    @property
    def is_tonight(self) -> bool:
        return is_recent(self.ended_at)


def is_recent(moment: datetime) -> bool:
    return timezone.now() - moment <= LONGEST_BREAK


def latest_evening(history: RoomHistory, *, is_going_on: bool) -> Evening | None:
    """The room's last run of matches with no long break, if any of them has results.

    While it goes on, everyone in the room sees one scoreboard, however late they came.
    """
    is_shared = is_going_on and history.is_welcome
    played = _run(history.ended()[:MOST_MATCHES] if is_shared else history.visible(MOST_MATCHES))
    results = list(results_of(match.pk for match in played))
    if not results:
        return None
    tallies: dict[int | tuple[str, str], Tally] = {}
    for _match, of_match in groupby(results, key=lambda result: result.match_id):
        table = list(of_match)
        for result in table:
            if result.counted:
                line = Line(result, history.reader)
                # Bots and the people at one device are known only by their names.
                who = result.player_id or (result.name, result.level)
                tally = tallies.setdefault(who, Tally(line))
                tally.line = line
                tally.add(result, table)
    ranked = sorted(tallies.values(), key=_order)
    for tally, place in zip(ranked, places_by([_order(one) for one in ranked]), strict=True):
        tally.place = place
    matches = len({result.match_id for result in results})
    return Evening(ranked, matches, played[-1].started_at, played[0].ended_at)


def _order(tally: Tally) -> tuple[int, int]:
    return -tally.wins, -tally.rivals_beaten


def _run(newest_first: QuerySet[Match]) -> list[Played]:
    run: list[Played] = []
    for match in map(Played._make, newest_first.values_list(*Played._fields)):
        is_after_break = run and run[-1].ended_at - match.ended_at > LONGEST_BREAK
        if is_after_break or (run and run[0].ended_at - match.ended_at > LONGEST_EVENING):
            break
        run.append(match)
    return run
