"""The 162 cards, and how they are written."""

from game.engines.core import Refused, quoted
from game.engines.core import gettext_noop as _

Card = str
Cards = tuple[Card, ...]

WILD: Card = "W"
LOWEST = 1
HIGHEST = 12
NUMBERS: Cards = tuple(str(number) for number in range(LOWEST, HIGHEST + 1))

# Shuffles start from this order, so every saved record depends on it.
DECK: Cards = (*(card for card in NUMBERS for _copy in range(12)), *[WILD] * 18)


def parse_card(word: str) -> Card:
    if word in NUMBERS or word in ("W", "w"):
        return word.upper()
    raise Refused(_("There is no card %(card)s. The cards are 1 to 12 and W."), card=quoted(word))


def rank(card: Card) -> int:
    """A wild outranks every number."""
    return HIGHEST + 1 if card == WILD else int(card)
