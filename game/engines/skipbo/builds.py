"""The shared piles, which run from 1 up to 12, or from 12 down to 1."""

from typing import NamedTuple

from .cards import HIGHEST, LOWEST, Card, Cards

BUILD_PILES = 4


class Build(NamedTuple):
    """Its top card is last. An empty pile has no direction, and is never `down`."""

    cards: Cards = ()
    down: bool = False

    @property
    def value(self) -> int:
        """The number that the top card stands for."""
        return HIGHEST + 1 - len(self.cards) if self.down else len(self.cards)

    @property
    def is_complete(self) -> bool:
        return len(self.cards) == HIGHEST

    def needs(self, bidirectional: bool) -> tuple[int, ...]:
        if self.cards:
            return (self.value - 1 if self.down else self.value + 1,)
        return (LOWEST, HIGHEST) if bidirectional else (LOWEST,)

    def with_card(self, card: Card, value: int) -> "Build":
        """`value` is one of its needs, and on an empty pile sets the direction."""
        return Build((*self.cards, card), self.down if self.cards else value == HIGHEST)
