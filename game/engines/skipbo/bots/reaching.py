"""How near a seat is to playing a stock card, and its chance of finding what it lacks."""

from functools import lru_cache
from typing import NamedTuple

from .piles import ANY, Pile, routes

Gap = tuple[int, ...]
"""The numbers that are lacking on the way to a stock card."""
HOPELESS = 5
"""No gap is told apart from another that is longer than this."""


class Means(NamedTuple):
    """The cards that a seat is known to have for building, and the stock cards that it is after."""

    stocks: tuple[int, ...]
    discards: tuple[tuple[int, ...], ...]
    hand: tuple[int, ...] = ()

    @property
    def tops(self) -> list[int]:
        return [pile[-1] for pile in self.discards if pile]

    @property
    def wilds(self) -> int:
        return self.hand.count(ANY) + self.tops.count(ANY)


def least_gap(means: Means, piles: tuple[Pile, ...], bidirectional: bool) -> Gap:
    gaps = [_gap_on(means, pile, bidirectional) for pile in piles]
    return min(gaps, key=len)


@lru_cache(maxsize=4096)
def _gap_on(means: Means, pile: Pile, bidirectional: bool) -> Gap:
    runs = [run for top in means.stocks for run in routes(pile, top, bidirectional)]
    return min([_lacking(means, run) for run in runs], key=len, default=(ANY,) * 2 * HOPELESS)


def _lacking(means: Means, run: tuple[int, ...]) -> Gap:
    """A discard is used before a card in the hand, since it may uncover the next."""
    discards, hand, gap = list(means.discards), list(means.hand), []
    for number in run:
        for at, pile in enumerate(discards):
            if pile and pile[-1] == number:
                discards[at] = pile[:-1]
                break
        else:
            if number in hand:
                hand.remove(number)
            else:
                gap.append(number)
    return tuple(gap)


@lru_cache(maxsize=4096)
def chance_to_close(gap: Gap, wilds: int, cards: int, shares: tuple[float, ...]) -> float:
    """With these wilds, and this many unseen cards, each of which fills one place at most."""
    short = len(gap) - wilds
    if short <= 0 or short > min(cards, HOPELESS):
        return float(short <= 0)
    typical = sum([shares[number] for number in gap]) / len(gap)
    # By how many places have been filled so far.
    chances = [1.0] + [0.0] * short
    for _card in range(cards):
        for filled in reversed(range(short)):
            helps = chances[filled] * min(1.0, shares[ANY] + typical * (len(gap) - filled))
            chances[filled] -= helps
            chances[filled + 1] += helps
    return chances[short]
