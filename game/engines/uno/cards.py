"""The 108 cards, and how they are written."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal, NamedTuple

from game.engines.core import Refused, quoted
from game.engines.core import gettext_noop as _

Color = Literal["red", "yellow", "green", "blue"]
COLORS: tuple[Color, ...] = ("red", "yellow", "green", "blue")


class Face(StrEnum):
    """The faces that are not numbers."""

    SKIP = "S"
    REVERSE = "R"
    DRAW_TWO = "D"
    WILD = "W"
    DRAW_FOUR = "W4"


class Card(NamedTuple):
    """Cards sort by `code`. A wild card has no color, even once one is named with it."""

    code: str
    color: Color | None
    face: str
    points: int

    @property
    def is_wild(self) -> bool:
        return self.color is None

    @property
    def is_number(self) -> bool:
        return self.face.isdigit()


Cards = tuple[Card, ...]


def _suit(color: Color) -> list[Card]:
    letter = color[0].upper()
    numbers = [Card(f"{letter}{number}", color, str(number), number) for number in range(10)]
    symbols = [Card(letter + it, color, it, 20) for it in (Face.SKIP, Face.REVERSE, Face.DRAW_TWO)]
    return numbers + numbers[1:] + symbols * 2


_WILDS = [Card(face.value, None, face, 50) for face in (Face.WILD, Face.DRAW_FOUR)]

# Shuffles start from this order, so every saved record depends on it.
DECK: Cards = tuple(sorted([card for color in COLORS for card in _suit(color)] + _WILDS * 4))
CARDS = {card.code: card for card in DECK}
PENALTIES: dict[str, int] = {Face.DRAW_TWO: 2, Face.DRAW_FOUR: 4}
DEFLECTORS = (Face.REVERSE, Face.SKIP)


def parse_card(word: str) -> Card:
    if word.isascii() and word.upper() in CARDS:
        return CARDS[word.upper()]
    raise Refused(
        _("There is no card %(card)s. Cards are written like R5, GS, BR, YD, W and W4."),
        card=quoted(word),
    )


def parse_color(word: object) -> Color:
    for color in COLORS:
        if isinstance(word, str) and word.strip().lower() == color:
            return color
    raise Refused(
        _("There is no color %(color)s. Name red, yellow, green or blue."), color=quoted(word)
    )


def codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def without(cards: Cards, taken: Iterable[Card]) -> Cards:
    """Of two twins, taking one leaves the other."""
    rest = list(cards)
    for card in taken:
        rest.remove(card)
    return tuple(rest)


def points(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)
