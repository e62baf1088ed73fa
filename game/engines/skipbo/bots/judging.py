"""The features of a turn: what it leaves the bot, and what it leaves the others."""

from functools import cache
from typing import NamedTuple

from game.engines.core import Features, Sight

from ..cards import HIGHEST, LOWEST
from ..seating import reach, side
from .counting import Count
from .laying import breaks, discards_at, lead_in
from .outlook import RIVALS_WATCHED, Outlook
from .piles import NUMBER_OF, Pile
from .planning import Position
from .reaching import HOPELESS, Means, chance_to_close, least_gap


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
        self._stocks = tuple(outlook.stocks.values())
        self._is_last_card = sum(sight.view["stock_sizes"][seat] for seat in allies) == 1
        self._lead_in = lead_in(self._stocks, self._two_way)
        self._rival_lead_in = lead_in(self._rivals[0].means.stocks, self._two_way)
        self._for_others = cache(self._left_to_others)

    def stopping(self, position: Position) -> Features:
        """The bot goes on to discard."""
        means = self._means(position)
        gap = least_gap(means, position.piles, self._two_way)
        drawn = self._rules.hand_size - len(position.hand) + 1
        numbers, needed = means.numbers, [abs(pile or LOWEST) for pile in position.piles]
        return {
            **self._holding(means),
            **self._for_others(position.piles),
            "lead_in": sum([self._lead_in[number] for number in numbers]),
            "rival_lead_in": sum([self._rival_lead_in[number] for number in numbers]),
            "piles_near": sum([self._lead_in[number] for number in needed]),
            "piles_near_rival": sum([self._rival_lead_in[number] for number in needed]),
            "prospect": chance_to_close(gap, means.wilds, drawn, self._count.shares),
            "own_gap": min(len(gap), HOPELESS),
        }

    def drawing(self, position: Position) -> Features:
        """The bot has played its whole hand, and goes on with a new one."""
        features = self.stopping(position)
        features["new_hand_threat"] = features.pop("threat")
        features["new_hand_prospect"] = features.pop("prospect")
        return {**features, "new_hand" if self._outlook.stocks else "idle_new_hand": 1}

    def turning_up(self, position: Position, wilds_spent: int) -> Features:
        """The bot has played a stock card, and has yet to see the next."""
        means, shares = self._means(position), self._count.shares
        drawn = 0 if position.hand else self._rules.hand_size
        reached = 0.0
        for top in range(LOWEST, HIGHEST + 1):
            gap = least_gap(means._replace(stocks=(top,)), position.piles, self._two_way)
            reached += shares[top] * chance_to_close(gap, means.wilds, drawn, shares)
        return {
            **self._holding(means),
            "stock_card": 1,
            "goes_out": self._is_last_card,
            "stock_wilds": wilds_spent,
            "stock_hand_cards": len(position.hand),
            "next_stock": reached,
            "stock_threat": self._for_others(position.piles)["threat"],
            "stock_new_hand": not position.hand,
        }

    def _means(self, position: Position) -> Means:
        return Means(self._stocks, discards_at(self._outlook, position), position.hand)

    def _holding(self, means: Means) -> Features:
        wilds = means.wilds
        return {
            "wilds": wilds,
            "any_wild": wilds > 0,
            "hand_cards": len(means.hand),
            "discard_cards": sum(map(len, means.discards)),
            "breaks": sum(map(breaks, means.discards)),
            "empty_piles": means.discards.count(()),
            "numbers": len(means.numbers),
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
