"""Ending a turn so that the discard piles come off in the order in which they will be needed."""

from random import Random

from ..moves import Discard, DiscardPile
from .outlook import Outlook
from .piles import ANY, card_of


def best_discard(outlook: Outlook, chance: Random) -> Discard:
    def worth(choice: tuple[int, DiscardPile]) -> float:
        number, onto = choice
        fit = _fit(number, outlook.discard_to[onto], outlook.rules.bidirectional)
        # A pile that the bot can't play from is no place to keep a card.
        usable = onto in outlook.discards
        return fit - _use_in_hand(outlook, number) - 3 * (not usable) + chance.random() / 10

    choices = [(number, onto) for number in set(outlook.hand) for onto in outlook.discard_to]
    number, onto = max(choices, key=worth)
    return Discard(card_of(number), onto)


def _fit(number: int, pile: tuple[int, ...], bidirectional: bool) -> float:
    """How well the card lies on this pile. Only the order of these numbers matters."""
    if not pile:
        return 5 + number / 12
    top = pile[-1]
    if top == ANY:
        return -8
    if number == top:
        return 7
    if number == top - 1:
        return 8
    if bidirectional and number == top + 1:
        return 6
    return (2 if number < top else 0) - abs(top - number) / 3 - len(pile) / 5


def _use_in_hand(outlook: Outlook, number: int) -> float:
    """What is lost by parting with the card."""
    if number == ANY:
        return 20
    has_twin = outlook.hand.count(number) > 1
    return -2 if has_twin else 0
