"""A moment in a match, hidden cards and all."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from .cards import Card, Cards, Color
from .options import HouseRules


class Evidence(NamedTuple):
    """What a challenge would find, fixed as a +4 is played."""

    seat: int
    challenger: int
    honest: bool
    hand: Cards


class KnockOut(NamedTuple):
    """A seat that went over the hand limit, and what the cards that it gave back were worth."""

    seat: int
    points: int


class Elimination(NamedTuple):
    """A seat that has left the match, and the last round that it played."""

    seat: int
    round: int


class State(NamedTuple):
    """Hands are sorted. The draw pile has its top first, and the discards their top last.

    A seat is in play for as long as it holds cards. `finished` is kept only under `play_on`.
    `deflected` is the +2 or +4 that is still owed from under a Reverse or Skip.
    """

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
    finished: tuple[int, ...] = ()
    knocked_out: tuple[KnockOut, ...] = ()
    eliminated: tuple[Elimination, ...] = ()
    time_up: bool = False

    # Each of the rest lasts only until the next turn action.
    drawn: Card | None = None
    deflected: Card | None = None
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

    @property
    def in_play(self) -> list[int]:
        return [seat for seat, hand in enumerate(self.hands) if hand]

    @property
    def in_match(self) -> list[int]:
        gone = [one.seat for one in self.eliminated]
        return [seat for seat in range(self.seats) if seat not in gone]

    def after(self, seat: int) -> int:
        """The next seat in play, in the direction of play."""
        hands = self.hands
        for _step in hands:
            seat = (seat + self.direction) % len(hands)
            if hands[seat]:
                break
        return seat

    def side(self, seat: int) -> tuple[int, ...]:
        """The seat, with its partner if it has one."""
        if not self.rules.partners:
            return (seat,)
        across = self.seats // 2
        return (seat % across, seat % across + across)

    def are_one_side(self, seats: Iterable[int]) -> bool:
        return len({self.side(seat) for seat in seats}) <= 1

    def with_chances_closed(self) -> "State":
        """Without what lasts only until the next turn action."""
        return self._replace(
            drawn=None,
            deflected=None,
            exposed=None,
            just_played=False,
            just_named=False,
            sealed=None,
            shown=None,
        )

    def with_hand(self, seat: int, cards: Iterable[Card], **changes: Any) -> "State":
        """A call was made for the hand as it stood, so it lapses here."""
        return self._replace(
            hands=(*self.hands[:seat], tuple(sorted(cards)), *self.hands[seat + 1 :]),
            called=self.called and tuple(caller for caller in self.called if caller != seat),
            **changes,
        )
