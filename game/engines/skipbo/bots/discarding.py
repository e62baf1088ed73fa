"""Ending a turn so that the discard piles come off in the order in which they will be needed."""

from random import Random

from ..cards import HIGHEST
from ..moves import Discard, DiscardPile
from .outlook import Outlook
from .piles import ANY, card_of

# What things are worth to a discard. Only their proportions matter.
FALLING_RUN = 8.0
LIKE_ON_LIKE = 7.0
RISING_RUN = 6.0
EMPTY_PILE = 5.0
LOWER_ON_HIGHER = 2.0
TWIN_IN_HAND = 2.0
PER_CARD_BURIED = -0.2
PER_NUMBER_APART = -0.3
OUT_OF_REACH = -3.0
WILD_BURIED = -8.0
WILD_LAID_DOWN = -20.0


def best_discard(outlook: Outlook, chance: Random) -> Discard:
    choices = [
        (number, onto) for number in sorted(set(outlook.hand)) for onto in outlook.discard_to
    ]
    chance.shuffle(choices)
    number, onto = max(choices, key=lambda choice: _worth(outlook, *choice))
    return Discard(card_of(number), onto)


def _worth(outlook: Outlook, number: int, onto: DiscardPile) -> float:
    worth = _fit(number, outlook.discard_to[onto], outlook.rules.bidirectional)
    if onto not in outlook.discards:
        worth += OUT_OF_REACH
    if number == ANY:
        return worth + WILD_LAID_DOWN
    return worth + (TWIN_IN_HAND if outlook.hand.count(number) > 1 else 0)


def _fit(number: int, pile: tuple[int, ...], bidirectional: bool) -> float:
    """How well the card lies on this pile."""
    if not pile:
        # A high card leaves room for the longest run.
        return EMPTY_PILE + number / HIGHEST
    top = pile[-1]
    if top == ANY:
        return WILD_BURIED
    if number == top:
        return LIKE_ON_LIKE
    if number == top - 1:
        return FALLING_RUN
    if bidirectional and number == top + 1:
        return RISING_RUN
    order = LOWER_ON_HIGHER if number < top else 0
    return order + PER_NUMBER_APART * abs(top - number) + PER_CARD_BURIED * len(pile)
