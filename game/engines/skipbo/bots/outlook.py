"""The table as a bot plans on it: plain numbers, and only what its seat can see."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.engines.core import Sight

from ..cards import HIGHEST, LOWEST, NUMBERS, WILD
from ..moves import DiscardPile, Stock
from ..options import HouseRules, house_rules
from ..seating import reach, side

ANY = 0
"""A wild card."""

Pile = int
"""A build pile: the number that it needs, negative if it runs down, or else `EMPTY`."""
EMPTY: Pile = 0

_NUMBER_OF = {WILD: ANY} | {card: int(card) for card in NUMBERS}
RIVALS_WATCHED = 2


class Rival(NamedTuple):
    """The top cards that an opponent will have to build with."""

    stocks: tuple[int, ...]
    discards: frozenset[int]


class Outlook(NamedTuple):
    """`stocks` and `discards` are those that the bot may play from; `rivals` move next."""

    rules: HouseRules
    hand: tuple[int, ...]
    piles: tuple[Pile, ...]
    stocks: dict[Stock, int]
    discards: dict[DiscardPile, tuple[int, ...]]
    discard_to: dict[DiscardPile, tuple[int, ...]]
    rivals: list[Rival]
    cards_to_draw: int

    @classmethod
    def of(cls, sight: Sight) -> "Outlook":
        view, rules = sight.view, house_rules(sight.rules)
        seats = len(view["stocks"])
        own, allies = reach(rules, seats, sight.seat), side(rules, seats, sight.seat)
        following = [(sight.seat + step) % seats for step in range(1, seats)]
        opponents = [seat for seat in following if seat not in allies][:RIVALS_WATCHED]

        def stocks(owners: Sequence[int]) -> dict[Stock, int]:
            longest_first = sorted(owners, key=lambda seat: -view["stock_sizes"][seat])
            return {
                Stock(seat): _NUMBER_OF[top]
                for seat in longest_first
                for top in view["stocks"][seat]
            }

        def discards(owners: Sequence[int]) -> dict[DiscardPile, tuple[int, ...]]:
            return {
                DiscardPile(seat, pile): tuple([_NUMBER_OF[card] for card in cards])
                for seat in owners
                for pile, cards in enumerate(view["discards"][seat])
            }

        def rival(seat: int) -> Rival:
            theirs = reach(rules, seats, seat)
            piles = (pile for owner in theirs.discards for pile in view["discards"][owner])
            tops = frozenset(_NUMBER_OF[pile[-1]] for pile in piles if pile)
            return Rival(tuple(stocks(theirs.stocks).values()), tops)

        return cls(
            rules,
            hand=tuple(sorted(_NUMBER_OF[card] for card in view["hand"])),
            piles=tuple(
                EMPTY if not cards else -needs[0] if pile in view["down"] else needs[0]
                for pile, (cards, needs) in enumerate(
                    zip(view["builds"], view["needs"], strict=True)
                )
            ),
            stocks=stocks(own.stocks),
            discards=discards(own.discards),
            discard_to=discards(own.discard_to),
            rivals=[rival(seat) for seat in opponents],
            cards_to_draw=view["draw_count"] + view["aside_count"],
        )


def card_of(number: int) -> str:
    return WILD if number == ANY else str(number)


@cache
def steps(pile: Pile, bidirectional: bool) -> tuple[tuple[int, Pile], ...]:
    """Each number that the pile takes, with what the pile then becomes."""
    if pile == EMPTY:
        up, down = (LOWEST, LOWEST + 1), (HIGHEST, 1 - HIGHEST)
        return (up, down) if bidirectional else (up,)
    return ((abs(pile), EMPTY if pile == HIGHEST else pile + 1),)


@cache
def routes(pile: Pile, goal: int, bidirectional: bool) -> tuple[tuple[int, ...], ...]:
    """Each run of numbers after which the pile takes `goal`, through its completion if need be."""
    found: list[tuple[int, ...]] = []
    for number, after in steps(pile, bidirectional):
        if goal in (number, ANY):
            return ((),)
        found += [(number, *rest) for rest in routes(after, goal, bidirectional)]
    return tuple(found)
