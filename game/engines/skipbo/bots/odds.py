"""How likely an opponent is to play a stock card, going by what lies face up."""

from functools import lru_cache

from .outlook import ANY, Pile, Rival, routes

FINDS_A_CARD = 0.5
"""Roughly, the chance that a full hand holds a given number or a wild to spare."""


def threat(rival: Rival, piles: tuple[Pile, ...], bidirectional: bool) -> float:
    return max([_chance_on(pile, rival, bidirectional) for pile in piles])


@lru_cache(maxsize=4096)
def _chance_on(pile: Pile, rival: Rival, bidirectional: bool) -> float:
    runs = [run for top in rival.stocks for run in routes(pile, top, bidirectional)]
    if not runs:
        return 0.0
    missing = min(len(set(run) - rival.discards) for run in runs)
    return FINDS_A_CARD ** max(0, missing - (ANY in rival.discards))
