"""A moment in a match, hidden cards and all."""

from collections.abc import Iterable
from typing import NamedTuple

from .cards import Card, Cards, Color
from .options import HouseRules


class Evidence(NamedTuple):
    """What a challenge would find, fixed as a +4 is played."""

    seat: int
    challenger: int
    honest: bool
    hand: Cards


class State(NamedTuple):
    """Hands are sorted. The draw pile has its top first, and the discards their top last."""

    rules: HouseRules
    seed: str
    hands: tuple[Cards, ...]
    draw_pile: Cards
    discards: Cards
    scores: tuple[int, ...]
    round: int = 1
    dealer: int = 0
    shuffles: int = 0
    color: Color | None = None
    direction: int = 1
    turn: int = 0
    pending: int = 0
    called: tuple[int, ...] = ()
    round_winner: int | None = None

    # Each of the rest lasts only until the next turn action.
    drawn: Card | None = None
    exposed: int | None = None
    just_played: bool = False
    just_named: bool = False
    sealed: Evidence | None = None
    shown: Evidence | None = None

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def top(self) -> Card:
        return self.discards[-1]

    @property
    def is_round_over(self) -> bool:
        return self.round_winner is not None

    def after(self, seat: int) -> int:
        """The next seat in the direction of play."""
        return (seat + self.direction) % len(self.hands)

    def side(self, seat: int) -> tuple[int, ...]:
        """The seat, with its partner if it has one."""
        return (seat % 2, seat % 2 + 2) if self.rules.partners else (seat,)

    def with_hand(self, seat: int, cards: Iterable[Card]) -> "State":
        """A call was made for the hand as it stood, so it lapses here."""
        return self._replace(
            hands=(*self.hands[:seat], tuple(sorted(cards)), *self.hands[seat + 1 :]),
            called=tuple(caller for caller in self.called if caller != seat),
        )
