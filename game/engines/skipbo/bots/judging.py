"""The features of a turn: what it leaves the bot, and what it leaves the others."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from game.engines.core import Features, Sight

from ..cards import HIGHEST, LOWEST
from ..moves import DiscardPile
from ..seating import reach, side
from .counting import Count
from .outlook import RIVALS_WATCHED, Outlook
from .piles import ANY, NUMBER_OF, Pile
from .planning import Position
from .reaching import HOPELESS, Means, chance_to_close, least_gap

LEAD_IN = (1.0, 0.7, 0.45, 0.25, 0.1)
"""How much the bot needs a card that is this many steps short of its stock card, from one."""


class Neighbor(NamedTuple):
    """`kept` cards of its hand are those with which it got no further than `left_at`."""

    means: Means
    kept: int
    left_at: tuple[Pile, ...] | None


class Judge:
    def __init__(self, sight: Sight, outlook: Outlook) -> None:
        self._view, self._outlook, self._count = sight.view, outlook, Count(sight)
        self._rules, self._two_way = outlook.rules, outlook.rules.bidirectional
        seats = len(sight.view["stocks"])
        allies = side(self._rules, seats, sight.seat)
        following = [(sight.seat + step) % seats for step in range(1, seats)]
        rivals = [seat for seat in following if seat not in allies][:RIVALS_WATCHED]
        self._rivals = [self._neighbor(seat) for seat in rivals]
        self._partners = [self._neighbor(seat) for seat in following if seat in allies][:1]
        self._lead_in = _lead_in(tuple(outlook.stocks.values()), self._two_way)
        self._for_others = cache(self._left_to_others)

    def stopping(self, position: Position) -> Features:
        """The bot goes on to discard."""
        means = self._means(position)
        gap = least_gap(means, position.piles, self._two_way)
        drawn = self._rules.hand_size - len(position.hand) + 1
        return {
            **self._holding(means),
            **self._for_others(position.piles),
            "prospect": chance_to_close(gap, means.wilds, drawn, self._count.shares),
            "own_gap": min(len(gap), HOPELESS),
        }

    def drawing(self, position: Position) -> Features:
        """The bot has played its whole hand, and goes on with a new one."""
        features = self.stopping(position)
        features["new_hand_threat"] = features.pop("threat")
        features["new_hand_prospect"] = features.pop("prospect")
        return {**features, "new_hand" if self._outlook.stocks else "idle_new_hand": 1}

    def turning_up(self, position: Position) -> Features:
        """The bot has played a stock card, and has yet to see the next."""
        means, shares = self._means(position), self._count.shares
        drawn = 0 if position.hand else self._rules.hand_size
        reached = 0.0
        for top in range(LOWEST, HIGHEST + 1):
            gap = least_gap(means._replace(stocks=(top,)), position.piles, self._two_way)
            reached += shares[top] * chance_to_close(gap, means.wilds, drawn, shares)
        return {
            **self._holding(means),
            "lead_in": 0,
            "next_stock": reached,
            "stock_threat": self._for_others(position.piles)["threat"],
            "stock_new_hand": not position.hand,
        }

    def discards(self, position: Position) -> list[tuple[int, DiscardPile, Features]]:
        """Each card and pile, with what it adds to the features of `stopping`."""
        outlook, hand = self._outlook, position.hand
        means = self._means(position)
        piles = {**outlook.discard_to, **dict(zip(outlook.discards, means.discards, strict=True))}
        at_hand, found = [*hand, *means.tops], []
        for number in dict.fromkeys(hand):
            parting = {
                "wild_down": number == ANY,
                "twin_kept": hand.count(number) > 1,
                "also_on_top": number in means.tops,
                "lead_in_down": self._lead_in[number],
                "soon_needed": any(
                    0 <= number - abs(pile or LOWEST) <= 1 for pile in position.piles
                ),
            }
            for onto in outlook.discard_to:
                lying = self._lying(number, piles[onto], at_hand)
                lying["out_of_reach"] = onto not in outlook.discards
                found.append((number, onto, {**parting, **lying}))
        return found

    def _lying(self, number: int, pile: tuple[int, ...], at_hand: list[int]) -> Features:
        if not pile:
            return {"on_empty": 1, "high_on_empty": number / HIGHEST}
        top, is_only = pile[-1], at_hand.count(pile[-1]) == 1
        if top == number:
            return {"on_like": 1}
        if top == ANY:
            return {"buries_wild": 1}
        fall = (top - number) % HIGHEST
        return {
            {1: "falling", 2: "falling_two", HIGHEST - 1: "rising"}.get(fall, "apart"): 1,
            "lower": number < top,
            "gap": abs(top - number) / HIGHEST,
            "fall": fall / HIGHEST,
            "height": len(pile),
            "spoils_run": _breaks(pile) == 0,
            "buries_only": is_only,
            "buries_lead_in": is_only * self._lead_in[top] * (fall != 1),
        }

    def _means(self, position: Position) -> Means:
        piles = zip(self._outlook.discards.values(), position.heights, strict=True)
        discards = tuple([pile[:height] for pile, height in piles])
        return Means(tuple(self._outlook.stocks.values()), discards, position.hand)

    def _holding(self, means: Means) -> Features:
        numbers = {*means.hand, *means.tops} - {ANY}
        return {
            "wilds": means.wilds,
            "any_wild": means.wilds > 0,
            "hand_cards": len(means.hand),
            "discard_cards": sum(map(len, means.discards)),
            "breaks": sum(map(_breaks, means.discards)),
            "empty_piles": means.discards.count(()),
            "numbers": len(numbers),
            "lead_in": sum([self._lead_in[number] for number in numbers]),
        }

    def _left_to_others(self, piles: tuple[Pile, ...]) -> Features:
        means = self._rivals[0].means
        threats = [self._chance_of(rival, piles) for rival in self._rivals]
        needed = {abs(pile or LOWEST) for pile in piles}
        return {
            "threat": threats[0],
            "second_threat": sum(threats[1:]),
            "rival_gap": min(len(least_gap(means, piles, self._two_way)), HOPELESS),
            "rival_unloads": len(needed.intersection(means.tops)),
            "piles_apart": len(needed),
            "partner_chance": sum(self._chance_of(partner, piles) for partner in self._partners),
        }

    def _chance_of(self, neighbor: Neighbor, piles: tuple[Pile, ...]) -> float:
        """That it plays a stock card next turn, given that the cards it kept did not get there."""

        def chance(on: tuple[Pile, ...], cards: int) -> float:
            gap = least_gap(neighbor.means, on, self._two_way)
            return chance_to_close(gap, neighbor.means.wilds, cards, self._count.shares)

        full = self._rules.hand_size if self._outlook.cards_to_draw else neighbor.kept
        now = chance(piles, full)
        if neighbor.left_at is None or (then := chance(neighbor.left_at, neighbor.kept)) == 1:
            return now
        return (now - min(then, chance(piles, neighbor.kept))) / (1 - then)

    def _neighbor(self, seat: int) -> Neighbor:
        view = self._view
        theirs = reach(self._rules, len(view["stocks"]), seat)
        stocks = tuple(NUMBER_OF[top] for owner in theirs.stocks for top in view["stocks"][owner])
        piles = (pile for owner in theirs.discards for pile in view["discards"][owner])
        means = Means(stocks, tuple(tuple([NUMBER_OF[card] for card in pile]) for pile in piles))
        return Neighbor(means, view["hand_sizes"][seat], self._count.left_at.get(seat))


def _lead_in(stocks: tuple[int, ...], two_way: bool) -> list[float]:
    """By number."""
    needs = [0.0] * (HIGHEST + 1)
    for top in stocks:
        for steps, need in enumerate(LEAD_IN, start=1):
            below = (top - steps - 1) % HIGHEST + 1
            for number in (below, top + steps) if two_way else (below,):
                if number <= HIGHEST:
                    needs[number] = max(needs[number], need)
    return needs


def _breaks(pile: tuple[int, ...]) -> int:
    """How many cards lie on one that can't be played right after them or beside them."""
    return sum([under - over not in (0, 1) for under, over in pairwise(pile)])
