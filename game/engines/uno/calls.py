"""Calling UNO, and what forgetting costs."""

from game.engines.core import Event

from .piles import take
from .state import State


def judge_call(state: State, seat: int, has_called: bool, events: list[Event]) -> State:
    """After a play and any exchange of hands, one card left means called or exposed."""
    if state.rules.uno_call == "off" or len(state.hands[seat]) != 1:
        return state
    return call(state, seat, events) if has_called else state._replace(exposed=seat)


def call(state: State, seat: int, events: list[Event]) -> State:
    events.append(Event("called", {"seat": seat}))
    return state._replace(exposed=None, called=tuple(sorted((*state.called, seat))))


def catch(state: State, seat: int, target: int, events: list[Event]) -> State:
    events.append(Event("caught", {"seat": seat, "target": target}))
    return take(state._replace(exposed=None), target, state.rules.call_penalty, "caught", events)


def charge_missed_call(state: State, mover: int, events: list[Event]) -> State:
    """Under `auto`, another seat's turn action costs the exposed player as a catch would."""
    if state.rules.uno_call != "auto" or state.exposed is None or state.exposed == mover:
        return state
    return take(state, state.exposed, state.rules.call_penalty, "forgot", events)
