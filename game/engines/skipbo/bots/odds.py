"""How likely the next opponents are to play a stock card, going by what lies face up."""

from functools import lru_cache

from .outlook import Outlook, Rival
from .piles import ANY, Pile, routes

FINDS_A_CARD = 0.5
"""Roughly, the chance that a full hand holds a given number or a wild to spare."""


def threat(outlook: Outlook, piles: tuple[Pile, ...]) -> float:
    """A later rival counts for less, since the piles may change before their turn."""
    bidirectional = outlook.rules.bidirectional
    total = 0.0
    for place, rival in enumerate(outlook.rivals, start=1):
        total += max([_chance_on(pile, rival, bidirectional) for pile in piles]) / place
    return total


@lru_cache(maxsize=2048)
def _chance_on(pile: Pile, rival: Rival, bidirectional: bool) -> float:
    runs = [run for top in rival.stocks for run in routes(pile, top, bidirectional)]
    if not runs:
        return 0.0
    missing = min(len(set(run) - rival.discards) for run in runs)
    return FINDS_A_CARD ** max(0, missing - (ANY in rival.discards))
