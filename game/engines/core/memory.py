"""What each seat has seen of a match, kept for the bots that count cards."""

from collections import deque
from collections.abc import Sequence
from itertools import chain
from typing import Any

from .events import Event

Seen = dict[str, Any]
"""An event as one seat saw it."""

REMEMBERED_MOVES = 2000
"""Longer than a round, and a bound on what a long match costs."""


class Memory:
    """For each seat, the events that it was sent, and a `held` whenever its own hand changed."""

    def __init__(self) -> None:
        self._moves: deque[list[list[Seen]]] = deque(maxlen=REMEMBERED_MOVES)
        self._hands: dict[int, Sequence[str]] = {}

    def note(self, events: Sequence[Event], hands: Sequence[Sequence[str]]) -> None:
        """A move or a deal, and each seat's hand after it."""
        by_seat, sizes = [], [len(hand) for hand in hands]
        for seat, hand in enumerate(hands):
            seen = [event.seen_by(seat) for event in events]
            if hand != self._hands.get(seat):
                seen.append({"type": "held", "hand": hand, "hand_sizes": sizes})
                self._hands[seat] = hand
            by_seat.append(seen)
        self._moves.append(by_seat)

    def of(self, seat: int) -> tuple[Seen, ...]:
        return tuple(chain.from_iterable([move[seat] for move in self._moves]))


def this_round(past: Sequence[Seen]) -> Sequence[Seen]:
    """From the last `dealt` event on, or all of a memory that begins in mid-round."""
    deals = (at for at in reversed(range(len(past))) if past[at]["type"] == "dealt")
    return past[next(deals, 0) :]
