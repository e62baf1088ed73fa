"""How near a seat is to playing a stock card, and its chance of finding what it lacks."""

from functools import lru_cache
from typing import NamedTuple

from ..cards import HIGHEST
from .piles import ANY, Pile, routes

Gap = tuple[int, ...]
"""The numbers that are lacking on the way to a stock card."""
HOPELESS = 5
"""No gap is told apart from another that is longer than this."""
NO_WAY: Gap = (ANY,) * 2 * HIGHEST


class Means(NamedTuple):
    """The cards that a seat is known to have for building, and the stock cards that it is after."""

    stocks: tuple[int, ...]
    discards: tuple[tuple[int, ...], ...]
    hand: tuple[int, ...] = ()

    @property
    def tops(self) -> list[int]:
        return [pile[-1] for pile in self.discards if pile]

    @property
    def numbers(self) -> set[int]:
        return {*self.hand, *self.tops} - {ANY}

    @property
    def wilds(self) -> int:
        return self.hand.count(ANY) + self.tops.count(ANY)


def least_gap(means: Means, piles: tuple[Pile, ...], bidirectional: bool) -> Gap:
    least = NO_WAY
    for run in _runs(means.stocks, piles, bidirectional):
        if len(gap := _lacking(means, run, len(least))) < len(least):
            least = gap
    return least


@lru_cache(maxsize=4096)
def _runs(stocks: tuple[int, ...], piles: tuple[Pile, ...], bidirectional: bool) -> list[Gap]:
    """Shortest first, so that the longer ones can soon be given up."""
    runs = {run for top in stocks for pile in piles for run in routes(pile, top, bidirectional)}
    return sorted(runs, key=lambda run: (len(run), run))


def _lacking(means: Means, run: tuple[int, ...], most: int) -> Gap:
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
                if len(gap) >= most:
                    break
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
