"""Storing a match's results, with the places, totals and ratings that follow from them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.engines.catalog import CATALOG
from game.models import Match, Result, Standing

from . import ratings, standings
from .ratings import Rival

CHANGING = ("matches", "wins", "completed", "rated_matches", "mu", "sigma", "rating")


class Entry(NamedTuple):
    """A result that has no place yet. By the game's own rules, the least `order` came first."""

    result: Result
    order: tuple[int, ...]
    rated: bool = False


def store(match: Match, entries: Sequence[Entry]) -> None:
    """Call it in the transaction that ends the match, which can commit only once."""
    teams = CATALOG[match.game].teams(match.rules, len(match.players))
    team_of = {seat: tuple(team) for team in teams for seat in team}
    _place(entries, team_of)
    own = _one_for_each_player(entries)
    held = standings.claim((player, match.game) for player in own)
    rivals = []
    for player, (result, _order, rated) in own.items():
        standing = held[player, match.game]
        standings.count(standing, result)
        if rated:
            rivals.append(Rival(result, standing, team_of.get(result.seat, (result.seat,))))
    ratings.rate(rivals)
    Standing.objects.bulk_update(held.values(), CHANGING)
    rows = [entry.result for entry in entries]
    for row in rows:
        row.match, row.game, row.public = match, match.game, match.public
    Result.objects.bulk_create(rows)


def _place(entries: Sequence[Entry], team_of: Mapping[int, tuple[int, ...]]) -> None:
    """Whoever gave the match up comes last, and the others close ranks. Partners count as one."""
    for entry in entries:
        entry.result.place = len(entries)
    stayed = [entry for entry in entries if entry.result.completed]
    sides = {(team_of.get(one.result.seat, index), one.order) for index, one in enumerate(stayed)}
    for entry in stayed:
        entry.result.place = 1 + sum(order < entry.order for _side, order in sides)


def _one_for_each_player(entries: Sequence[Entry]) -> dict[int, Entry]:
    """Someone who held two seats answers for the rated one, or else for the one they gave up."""
    own: dict[int, Entry] = {}
    for entry in sorted(entries, key=lambda one: (not one.rated, one.result.completed)):
        if entry.result.player_id is not None:
            entry.result.counted = own.setdefault(entry.result.player_id, entry) is entry
    return own
