"""The features of a discard: which card the bot parts with, and what it lays it on."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from game.engines.core import Features

from ..cards import HIGHEST, LOWEST
from ..moves import DiscardPile
from .outlook import Outlook
from .piles import ANY
from .planning import Position

LEAD_IN = (1.0, 0.7, 0.45, 0.25, 0.1)
"""How much a seat needs a card that is this many steps short of its stock card, from one."""
FALLS = {1: "falling", 2: "falling_two", HIGHEST - 1: "rising"}
TALL = 8
"""No pile is told apart from another that is higher than this."""


def discards(outlook: Outlook, position: Position) -> Iterator[tuple[int, DiscardPile, Features]]:
    """Each card and pile, with what it adds to the features of the plan before it."""
    hand, in_reach = position.hand, discards_at(outlook, position)
    piles = {**outlook.discard_to, **dict(zip(outlook.discards, in_reach, strict=True))}
    tops = [pile[-1] for pile in in_reach if pile]
    needs = lead_in(tuple(outlook.stocks.values()), outlook.rules.bidirectional)
    soon = {abs(pile or LOWEST) + ahead for pile in position.piles for ahead in (0, 1)}

    def lying(number: int, pile: tuple[int, ...]) -> Features:
        if not pile:
            return {"on_empty": 1, "high_on_empty": number / HIGHEST}
        top = pile[-1]
        if top in (number, ANY):
            return {"on_like" if top == number else "buries_wild": 1}
        fall, is_only = (top - number) % HIGHEST, hand.count(top) + tops.count(top) == 1
        return {
            FALLS.get(fall, "apart"): 1,
            "lower": number < top,
            "gap": abs(top - number) / HIGHEST,
            "fall": fall / HIGHEST,
            "height": min(len(pile), TALL),
            "spoils_run": not breaks(pile),
            "buries_only": is_only,
            "buries_lead_in": is_only * needs[top] * (fall != 1),
            "buries_needed": is_only and top in soon,
        }

    for number in dict.fromkeys(hand):
        parting = {
            "wild_down": number == ANY,
            "twin_kept": hand.count(number) > 1,
            "also_on_top": number in tops,
            "lead_in_down": needs[number],
            "soon_needed": number in soon,
        }
        for onto in outlook.discard_to:
            is_lost = onto not in outlook.discards
            yield number, onto, {**parting, **lying(number, piles[onto]), "out_of_reach": is_lost}


def discards_at(outlook: Outlook, position: Position) -> tuple[tuple[int, ...], ...]:
    piles = zip(outlook.discards.values(), position.heights, strict=True)
    return tuple([pile[:height] for pile, height in piles])


@lru_cache(maxsize=256)
def lead_in(stocks: tuple[int, ...], two_way: bool) -> tuple[float, ...]:
    """By number."""
    needs = [0.0] * (HIGHEST + 1)
    for top in stocks:
        for steps, need in enumerate(LEAD_IN, start=1):
            below = (top - steps - 1) % HIGHEST + 1
            for number in (below, top + steps) if two_way else (below,):
                if number <= HIGHEST:
                    needs[number] = max(needs[number], need)
    return tuple(needs)


@lru_cache(maxsize=1024)
def breaks(pile: tuple[int, ...]) -> int:
    """How many cards lie on one that is neither the same number nor the next."""
    return sum([under - over not in (0, 1) for under, over in pairwise(pile)])
