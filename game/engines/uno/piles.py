"""Taking cards from the draw pile, and refilling it."""

from collections.abc import Callable
from typing import Literal

from game.engines.core import Event, shuffled

from .cards import Card, codes
from .legality import has_cards_to_draw
from .state import State

Reason = Literal["turn", "penalty", "challenge", "caught", "forgot"]


def take(state: State, seat: int, count: int, reason: Reason, events: list[Event]) -> State:
    """Give the seat this many cards. What the piles can't supply is forgiven."""
    return take_until(state, seat, lambda _now, taken: len(taken) == count, reason, events)[0]


def take_until(
    state: State,
    seat: int,
    is_enough: Callable[[State, list[Card]], bool],
    reason: Reason,
    events: list[Event],
) -> tuple[State, list[Card]]:
    """Give the seat cards until it has taken enough or none is left, and say which they were."""
    taken: list[Card] = []
    while has_cards_to_draw(state):
        if not state.draw_pile:
            state = _reshuffle(state, events)
        card, rest = state.draw_pile[0], state.draw_pile[1:]
        taken.append(card)
        state = state.with_hand(seat, (*state.hands[seat], card), draw_pile=rest)
        if is_enough(state, taken):
            break
    public = {"seat": seat, "count": len(taken), "reason": reason}
    events.append(Event("drew", public, {"cards": codes(taken)}, (seat,)))
    return state, taken


def hand_in(state: State, seat: int) -> State:
    """Shuffle a hand under the draw pile, so that those who play on can't run out of cards."""
    cards = shuffled(state.hands[seat], state.seed, state.shuffles)
    state = state._replace(draw_pile=(*state.draw_pile, *cards), shuffles=state.shuffles + 1)
    return state.with_hand(seat, ())


def _reshuffle(state: State, events: list[Event]) -> State:
    pile = tuple(shuffled(state.discards[:-1], state.seed, state.shuffles))
    events.append(Event("reshuffled", {"count": len(pile)}))
    return state._replace(draw_pile=pile, discards=(state.top,), shuffles=state.shuffles + 1)
