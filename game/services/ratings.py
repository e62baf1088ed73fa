"""Ratings, by openskill's Plackett-Luce model. docs/ratings.md gives the reasons."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from django.contrib.auth import get_user_model
from openskill.models import PlackettLuce, PlackettLuceRating

from game.models import Match, Result, Standing

FIRST_RATING = 1000
POINTS_PER_SKILL = 20
# Were doubt allowed to grow, a favorite could win and be shown a lower rating.
MODEL = PlackettLuce(limit_sigma=True)


class Rival(NamedTuple):
    """A rated player in a match. `team` has the seats of their side, which may be one."""

    result: Result
    standing: Standing
    team: tuple[int, ...]


def rated_among(match: Match, player_ids: Collection[int]) -> set[int]:
    """Whose ratings this match puts at stake: its accounts', if it is public and has several."""
    if not (match.public and match.may_be_rated):
        return set()
    accounts = get_user_model().objects.filter(pk__in=player_ids, is_guest=False)
    found = set(accounts.values_list("pk", flat=True))
    return found if len(found) > 1 else set()


def rate(rivals: Sequence[Rival]) -> None:
    """Move each one's rating by their places, and note it on their result. Nothing is saved."""
    if len({rival.team for rival in rivals}) < 2:
        return
    # Someone who left has a place of their own, apart from the partners who stayed.
    sides: dict[tuple[tuple[int, ...], int], list[Rival]] = defaultdict(list)
    for rival in rivals:
        sides[rival.team, rival.result.place].append(rival)
    # A side's strength is a sum, so each seat without a rating counts as one of its partners.
    skills = [
        [_skill(rival.standing) for rival in islice(cycle(side), len(team))]
        for (team, _place), side in sides.items()
    ]
    after = MODEL.rate(skills, ranks=[place for _team, place in sides])
    for side, new_skills in zip(sides.values(), after, strict=True):
        for rival, skill in zip(side, new_skills, strict=False):
            _adopt(rival, skill)


def _skill(standing: Standing) -> PlackettLuceRating:
    return MODEL.rating(standing.mu, standing.sigma)


def _shown(skill: PlackettLuceRating) -> int:
    return round(FIRST_RATING + POINTS_PER_SKILL * skill.ordinal())


def _adopt(rival: Rival, skill: PlackettLuceRating) -> None:
    result, standing = rival.result, rival.standing
    before = _skill(standing)
    gains_by_giving_up = not result.completed and _shown(skill) > _shown(before)
    loses_by_removal = result.ending == Result.Ending.REMOVED and _shown(skill) < _shown(before)
    if gains_by_giving_up or loses_by_removal:
        skill = before
    standing.mu, standing.sigma = skill.mu, skill.sigma
    standing.rating = result.rating = _shown(skill)
    standing.rated_matches += 1
    result.rating_change = _shown(skill) - _shown(before)
