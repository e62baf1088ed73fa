"""Carrying out a move: the one door through which a round goes on."""

from game.engines.core import Event

from . import calls
from .cards import Card, codes
from .leaving import enforce_hand_limit
from .legality import is_over_limit, is_playable
from .moves import Action, Catch, NameColor, Play
from .piles import take, take_until
from .plays import pay_penalty, play_card
from .refusals import check_move
from .state import Evidence, State

FAILED_CHALLENGE_CARDS = 2


def make_move(state: State, seat: int, action: Action, events: list[Event]) -> State:
    """The state after the move, with what happened added to `events`, or raise Refused."""
    check_move(state, seat, action)
    state = _carry_out(state, seat, action, events)
    return enforce_hand_limit(state, events) if state.rules.hand_limit else state


def _carry_out(state: State, seat: int, action: Action, events: list[Event]) -> State:
    if action == "uno":
        return calls.call(state, seat, events)
    if isinstance(action, Catch):
        return calls.catch(state, seat, action.target, events)
    if isinstance(action, NameColor):
        events.append(Event("color", {"seat": seat, "color": action.color}))
        return state._replace(color=action.color, just_named=True)

    before, state = state, _begin_turn_action(state, seat, events)
    if isinstance(action, Play):
        return play_card(state, seat, action, before, events)
    if action == "challenge" and before.sealed:
        return _challenge(state, before.sealed, events)
    if action == "draw":
        return pay_penalty(state, events) if state.pending else _draw(state, seat, events)
    events.append(Event("passed", {"seat": seat}))
    return state._replace(turn=state.after(seat))


def _begin_turn_action(state: State, seat: int, events: list[Event]) -> State:
    """A play, draw, pass or challenge closes every chance that the one before it opened."""
    return calls.charge_missed_call(state, seat, events).with_chances_closed()


def _draw(state: State, seat: int, events: list[Event]) -> State:
    def is_enough(now: State, taken: list[Card]) -> bool:
        # Whether a card may be played depends on the whole hand, the new cards included.
        if not now.rules.draw_until_playable or is_playable(now, seat, taken[-1]):
            return True
        return is_over_limit(now.rules, len(now.hands[seat]))

    after, taken = take_until(state, seat, is_enough, "turn", events)
    if taken and state.rules.after_draw != "keep" and is_playable(after, seat, taken[-1]):
        return after._replace(drawn=taken[-1])
    return after._replace(turn=state.after(seat))


def _challenge(state: State, evidence: Evidence, events: list[Event]) -> State:
    challenger, owed = evidence.challenger, state.pending
    verdict = {"seat": challenger, "target": evidence.seat, "honest": evidence.honest}
    events.append(Event("challenged", verdict, {"hand": codes(evidence.hand)}, (challenger,)))
    state = state._replace(pending=0, shown=evidence)
    if not evidence.honest:
        # A missed call may have put the bluffer over the hand limit in the meantime.
        is_in_play = bool(state.hands[evidence.seat])
        return take(state, evidence.seat, owed, "challenge", events) if is_in_play else state
    state = take(state, challenger, owed + FAILED_CHALLENGE_CARDS, "challenge", events)
    return state._replace(turn=state.after(challenger))
