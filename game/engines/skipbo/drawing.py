"""Filling a hand from the draw pile, and the draw pile from the cards set aside."""

from game.engines.core import Event, shuffled

from .state import State


def begin_turn(state: State, seat: int, events: list[Event]) -> State:
    return fill_hand(state._replace(turn=seat, has_played=False), events)


def fill_hand(state: State, events: list[Event]) -> State:
    """For the seat on turn. With too few cards left, it plays on short."""
    seat = state.turn
    wanted = max(0, state.rules.hand_size - len(state.hands[seat]))
    if wanted > len(state.draw_pile) and state.aside:
        state = _reshuffle(state, events)
    drawn = state.draw_pile[:wanted]
    if not drawn:
        return state
    events.append(
        Event("drew", {"seat": seat, "count": len(drawn)}, {"cards": list(drawn)}, (seat,))
    )
    state = state._replace(draw_pile=state.draw_pile[wanted:])
    return state.with_hand(seat, state.hands[seat] + drawn)


def _reshuffle(state: State, events: list[Event]) -> State:
    """The new pile goes under what is left of the old, which is all about to be drawn."""
    fresh = tuple(shuffled(state.aside, state.seed, state.shuffles))
    events.append(Event("reshuffled", {"count": len(fresh)}))
    return state._replace(draw_pile=state.draw_pile + fresh, aside=(), shuffles=state.shuffles + 1)
