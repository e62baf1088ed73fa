"""Seats that leave a round which goes on without them: by going out, or over the hand limit."""

from game.engines.core import Event

from .cards import points
from .legality import is_over_limit
from .piles import hand_in
from .scoring import SHARES, end_round
from .state import KnockOut, State


def go_out(state: State, seat: int, events: list[Event]) -> State:
    """Under `play_on` the seat takes the next place, and any partner leaves the round with it."""
    if not state.rules.play_on:
        return state
    state = state._replace(finished=(*state.finished, seat))
    events.append(Event("finished", {"seat": seat, "place": len(state.finished)}))
    if not is_played_on(state):
        return state
    for ally in state.side(seat):
        if held := len(state.hands[ally]):
            events.append(Event("returned", {"seat": ally, "count": held}))
            state = hand_in(state, ally)
    return state._replace(turn=state.after(seat))


def is_played_on(state: State) -> bool:
    """After someone has gone out, whether there is still a place to play for."""
    if not 0 < len(state.finished) < len(SHARES):
        return False
    placed = state.side(state.finished[-1])
    return not state.are_one_side(seat for seat in state.in_play if seat not in placed)


def enforce_hand_limit(state: State, events: list[Event]) -> State:
    """Once a move is complete, knock out whoever it made draw past the limit."""
    drawers = [it.public["seat"] for it in events if it.type == "drew" and it.public["count"]]
    for seat in drawers:
        if not state.is_round_over and is_over_limit(state.rules, len(state.hands[seat])):
            state = _knock_out(state, seat, events)
    return state


def _knock_out(state: State, seat: int, events: list[Event]) -> State:
    hand = state.hands[seat]
    events.append(Event("knocked_out", {"seat": seat, "count": len(hand)}))
    state = hand_in(state, seat)
    state = state._replace(knocked_out=(*state.knocked_out, KnockOut(seat, points(hand))))
    if state.are_one_side(state.in_play):
        return end_round(state, state.after(seat), events)
    if state.turn != seat:
        return state
    # What it owed leaves with it.
    return state._replace(
        turn=state.after(seat), pending=0, drawn=None, deflected=None, sealed=None
    )
