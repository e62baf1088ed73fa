"""What a card does when it is played."""

from game.engines.core import Event

from .calls import judge_call
from .cards import PENALTIES, Card, Face
from .legality import is_honest, rotates_hands
from .moves import Play
from .options import HouseRules
from .piles import take
from .scoring import end_round
from .state import Evidence, State


def play_card(state: State, seat: int, play: Play, events: list[Event]) -> State:
    card, before = play.card, state
    rest = list(state.hands[seat])
    rest.remove(card)
    state = state.with_hand(seat, rest)._replace(
        discards=(*state.discards, card),
        color=card.color or play.color,
        turn=state.after(seat),
        just_played=True,
    )
    exchange: list[Event] = []
    state = _exchange_hands(state, seat, play, exchange)
    played = {
        "seat": seat,
        "card": card.code,
        "color": play.color,
        "jumped": seat != before.turn,
        "left": len(state.hands[seat]),
    }
    events += [Event("played", played), *exchange]
    state = judge_call(state, seat, play.call, events)
    state = _act(state, seat, card, events)
    if not rest:
        return end_round(state, seat, events)
    if card.face == Face.DRAW_FOUR and state.rules.wild4 == "challenge":
        honest = is_honest(before.hands[seat], before.color)
        return state._replace(sealed=Evidence(seat, state.turn, honest, tuple(rest)))
    return state


def skip(state: State, events: list[Event]) -> State:
    """The seat on turn misses it."""
    events.append(Event("skipped", {"seat": state.turn}))
    return state._replace(turn=state.after(state.turn))


def reverse(state: State, events: list[Event]) -> State:
    events.append(Event("reversed", {"direction": -state.direction}))
    return state._replace(direction=-state.direction)


def pay_penalty(state: State, events: list[Event]) -> State:
    """The seat on turn takes all that is pending, and misses the turn."""
    state = take(state, state.turn, state.pending, "penalty", events)
    return state._replace(pending=0, turn=state.after(state.turn))


def _exchange_hands(state: State, seat: int, play: Play, events: list[Event]) -> State:
    hands = state.hands
    if play.target is not None:
        events.append(Event("swapped", {"seat": seat, "target": play.target}))
        return state.with_hand(seat, hands[play.target]).with_hand(play.target, hands[seat])
    if rotates_hands(state.rules, play.card, len(hands[seat]) + 1):
        events.append(Event("rotated", {"direction": state.direction}))
        return state._replace(
            hands=hands[-state.direction :] + hands[: -state.direction], called=()
        )
    return state


def _act(state: State, seat: int, card: Card, events: list[Event]) -> State:
    """The card's symbol acts on a table whose turn has moved to the next seat."""
    goes_on = bool(state.hands[seat])
    if card.face in PENALTIES:
        # Without stacking, only a twin lands on a pending +2, and it replaces it.
        carried = state.pending if state.rules.stacking != "off" else 0
        state = state._replace(pending=carried + PENALTIES[card.face])
        if not (goes_on and _awaits_answer(state.rules, card)):
            return pay_penalty(state, events)
        events.append(Event("pending", {"seat": state.turn, "count": state.pending}))
    elif card.face == Face.REVERSE:
        state = reverse(state, events)
        state = state._replace(turn=state.after(seat))
        if goes_on and state.seats == 2:
            return skip(state, events)
    elif card.face == Face.SKIP and goes_on:
        return skip(state, events)
    return state


def _awaits_answer(rules: HouseRules, card: Card) -> bool:
    """Whether someone could stack, jump in or challenge, so that the cards must wait."""
    if rules.stacking != "off":
        return True
    return rules.jump_in if card.face == Face.DRAW_TWO else rules.wild4 == "challenge"
