"""What a bot knows and suspects about a hand."""

from typing import NamedTuple

from ..cards import Card, Cards, without
from .cardsets import COPIES, EVERY_CARD, CardSet

DOUBT = 0.05
"""How likely a card is that a hunch rules out, next to one that it allows. People hold back."""


class Hand(NamedTuple):
    """The cards that are `known`, and for each of the others a hunch: the cards that it may be."""

    known: Cards = ()
    hunches: tuple[CardSet, ...] = ()

    @property
    def size(self) -> int:
        return len(self.known) + len(self.hunches)

    def drawing(self, count: int, hunch: CardSet = EVERY_CARD) -> "Hand":
        return Hand(self.known, self.hunches + (hunch,) * count)

    def lacking(self, cards: CardSet) -> "Hand":
        return Hand(self.known, tuple([hunch & ~cards for hunch in self.hunches]))

    def playing(self, card: Card) -> "Hand":
        """The card is taken for the one with the narrowest hunch that allows it."""
        if card in self.known:
            return Hand(without(self.known, [card]), self.hunches)
        copies = COPIES[card.code]
        if allowing := [hunch for hunch in self.hunches if hunch & copies]:
            at = self.hunches.index(min(allowing, key=int.bit_count))
            return Hand(self.known, self.hunches[:at] + self.hunches[at + 1 :])
        # It had a card that it seemed to lack, so its draws have told nothing.
        return Hand(self.known).drawing(len(self.hunches) - 1)

    def chance_of_none(self, cards: CardSet, unseen: CardSet) -> float:
        """That it holds none of `cards`, if those not known come from `unseen`."""
        for card in self.known:
            if COPIES[card.code] & cards:
                return 0.0
        chance = 1.0
        if wanted := cards & unseen:
            against, among = DOUBT * wanted.bit_count(), DOUBT * unseen.bit_count()
            for hunch in set(self.hunches):
                hits = against + (1 - DOUBT) * (wanted & hunch).bit_count()
                total = among + (1 - DOUBT) * (unseen & hunch).bit_count()
                chance *= (1 - hits / total) ** self.hunches.count(hunch)
        return chance
