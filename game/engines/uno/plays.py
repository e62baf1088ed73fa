"""What a card does when it is played."""

from game.engines.core import Event

from .calls import judge_call
from .cards import DEFLECTORS, PENALTIES, Card, Face, codes, without
from .leaving import go_out, is_played_on
from .legality import is_honest, rotates_hands
from .moves import Play
from .options import HouseRules
from .piles import take
from .scoring import end_round
from .state import Evidence, State


def play_card(state: State, seat: int, play: Play, before: State, events: list[Event]) -> State:
    """`before` is the table as the player saw it, with the chances that this play has closed."""
    card, cards = play.card, play.cards
    rest = without(state.hands[seat], cards)
    state = state.with_hand(
        seat,
        rest,
        discards=state.discards + cards,
        color=card.color or play.color,
        turn=state.after(seat),
        just_played=True,
    )
    exchange: list[Event] = []
    state = _exchange_hands(state, seat, play, exchange)
    played: dict[str, object] = {
        "seat": seat,
        "card": card.code,
        "color": play.color,
        "jumped": seat != before.turn,
        "left": len(state.hands[seat]),
    }
    if play.under:
        played["cards"] = codes(cards)
    events += [Event("played", played), *exchange]
    state = judge_call(state, seat, play.call, events)
    if not rest:
        state = go_out(state, seat, events)
    if state.pending and card.face in DEFLECTORS:
        state = _deflect(state, seat, before.deflected or before.top, events)
    else:
        state = _act(state, seat, card, events)
    if not rest:
        return state if is_played_on(state) else end_round(state, seat, events)
    if card.face == Face.DRAW_FOUR and state.rules.wild4 == "challenge":
        honest = is_honest(before.hands[seat], before.color)
        return state._replace(sealed=Evidence(seat, state.turn, honest, rest))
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
        passed_on = {state.after(giver): hands[giver] for giver in state.in_play}
        rotated = tuple(passed_on.get(taker, ()) for taker in range(state.seats))
        return state._replace(hands=rotated, called=())
    return state


def _act(state: State, seat: int, card: Card, events: list[Event]) -> State:
    """The card's symbol acts on a table whose turn has moved to the next seat."""
    holds_more = bool(state.hands[seat])
    if card.face in PENALTIES:
        # Without stacking, only a twin lands on a pending +2, and it replaces it.
        carried = state.pending if state.rules.stacking != "off" else 0
        state = state._replace(pending=carried + PENALTIES[card.face])
        if not (holds_more and _awaits_answer(state.rules, card)):
            return pay_penalty(state, events)
        events.append(Event("pending", {"seat": state.turn, "count": state.pending}))
    elif card.face == Face.REVERSE:
        state = reverse(state, events)
        state = state._replace(turn=state.after(seat))
        if holds_more and len(state.in_play) == 2:
            return skip(state, events)
    elif card.face == Face.SKIP and (holds_more or is_played_on(state)):
        return skip(state, events)
    return state


def _deflect(state: State, seat: int, owed_for: Card, events: list[Event]) -> State:
    """A Reverse sends what is pending back, and a Skip sends it on. Neither skips anyone."""
    goes_back = state.top.face == Face.REVERSE
    if goes_back:
        state = reverse(state, events)
    state = state._replace(turn=state.after(seat))
    sent = {"seat": seat, "target": state.turn, "count": state.pending, "back": goes_back}
    events.append(Event("deflected", sent))
    if not state.hands[seat]:
        return pay_penalty(state, events)
    events.append(Event("pending", {"seat": state.turn, "count": state.pending}))
    return state._replace(deflected=owed_for)


def _awaits_answer(rules: HouseRules, card: Card) -> bool:
    """Whether someone could stack, deflect, jump in or challenge, so that the cards must wait."""
    if rules.stacking != "off" or rules.deflect:
        return True
    return rules.jump_in if card.face == Face.DRAW_TWO else rules.wild4 == "challenge"
