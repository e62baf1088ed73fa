"""Sets of cards as integers with a bit for each of the 108, which makes counting them cheap."""

from collections.abc import Callable, Iterable
from functools import cache

from ..cards import CARDS, COLORS, DECK, Card, Color

CardSet = int


def those(belongs: Callable[[Card], bool]) -> CardSet:
    return sum(1 << at for at, card in enumerate(DECK) if belongs(card))


EVERY_CARD = those(lambda _card: True)
WILDS = those(lambda card: card.is_wild)
COPIES = {code: those(card.__eq__) for code, card in CARDS.items()}


@cache
def of_color(color: Color | None) -> CardSet:
    return those(lambda card: card.color == color) if color in COLORS else 0


@cache
def of_face(face: str) -> CardSet:
    return those(lambda card: card.face == face)


@cache
def matching(face: str, color: Color | None) -> CardSet:
    """The cards that go on this one without being wild, which are also those that it goes on."""
    return (of_color(color) | of_face(face)) & ~WILDS


def all_but(cards: Iterable[Card]) -> CardSet:
    left = EVERY_CARD
    for card in cards:
        copies = left & COPIES[card.code]
        left ^= copies & -copies
    return left


def share(part: CardSet, whole: CardSet) -> float:
    return (part & whole).bit_count() / whole.bit_count() if whole else 0.0
