"""The table as a bot plans on it: plain numbers, and only what its seat can see."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engines.core import Sight, View

from ..builds import BUILD_PILES
from ..moves import DiscardPile, Stock
from ..options import HouseRules, house_rules
from ..seating import reach, side
from .piles import EMPTY, NUMBER_OF, Pile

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
                Stock(seat): NUMBER_OF[top]
                for seat in longest_first
                for top in view["stocks"][seat]
            }

        def discards(owners: Sequence[int]) -> dict[DiscardPile, tuple[int, ...]]:
            return {
                DiscardPile(seat, pile): tuple([NUMBER_OF[card] for card in cards])
                for seat in owners
                for pile, cards in enumerate(view["discards"][seat])
            }

        def rival(seat: int) -> Rival:
            theirs = reach(rules, seats, seat)
            piles = (pile for owner in theirs.discards for pile in view["discards"][owner])
            tops = frozenset(NUMBER_OF[pile[-1]] for pile in piles if pile)
            return Rival(tuple(stocks(theirs.stocks).values()), tops)

        return cls(
            rules,
            hand=tuple(sorted(NUMBER_OF[card] for card in view["hand"])),
            piles=tuple(_build_pile(view, place) for place in range(BUILD_PILES)),
            stocks=stocks(own.stocks),
            discards=discards(own.discards),
            discard_to=discards(own.discard_to),
            rivals=[rival(seat) for seat in opponents],
            cards_to_draw=view["draw_count"] + view["aside_count"],
        )


def _build_pile(view: View, place: int) -> Pile:
    if not view["builds"][place]:
        return EMPTY
    needed: int = view["needs"][place][0]
    return -needed if place in view["down"] else needed
