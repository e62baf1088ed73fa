"""A moment in a match, hidden cards and all."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from . import seating
from .builds import BUILD_PILES, Build
from .cards import Card, Cards
from .options import HouseRules

DISCARD_PILES = 4

Item = TypeVar("Item")


class State(NamedTuple):
    """Hands are sorted. A stock or the draw pile has its top first, any other pile last."""

    rules: HouseRules
    seed: str
    hands: tuple[Cards, ...]
    stocks: tuple[Cards, ...]
    discards: tuple[tuple[Cards, ...], ...]
    scores: tuple[int, ...]
    builds: tuple[Build, ...] = (Build(),) * BUILD_PILES
    draw_pile: Cards = ()
    aside: Cards = ()
    round: int = 1
    shuffles: int = 0
    turn: int = 0
    has_played: bool = False
    """Whether the seat on turn has made a play in this turn."""
    passes: int = 0
    """In a row, with no play or discard in between."""
    round_winners: tuple[int, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def is_round_over(self) -> bool:
        return bool(self.round_winners)

    @property
    def is_stalemate(self) -> bool:
        return self.passes == self.seats

    def side(self, seat: int) -> Sequence[int]:
        return seating.side(self.rules, self.seats, seat)

    def reach(self, seat: int) -> seating.Reach:
        return seating.reach(self.rules, self.seats, seat)

    def stock_left(self, seat: int) -> int:
        """The stock cards of the seat's whole side."""
        return sum(len(self.stocks[ally]) for ally in self.side(seat))

    def with_hand(self, seat: int, cards: Iterable[Card]) -> "State":
        return self._replace(hands=replaced(self.hands, seat, tuple(sorted(cards))))

    def with_discards(self, seat: int, pile: int, cards: Cards) -> "State":
        piles = replaced(self.discards[seat], pile, cards)
        return self._replace(discards=replaced(self.discards, seat, piles))


def replaced(items: tuple[Item, ...], at: int, item: Item) -> tuple[Item, ...]:
    return (*items[:at], item, *items[at + 1 :])


def without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """Less one copy of `item`."""
    at = items.index(item)
    return items[:at] + items[at + 1 :]
