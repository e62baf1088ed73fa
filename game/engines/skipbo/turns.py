"""Carrying out a move: the one door through which a round goes on."""

from game.engines.core import Event

from .builds import Build
from .cards import Card
from .drawing import begin_turn, fill_hand
from .legality import value_of
from .moves import Action, Discard, Play, Source, Stock
from .refusals import check_move
from .scoring import end_round
from .state import State, replaced, without


def make_move(state: State, seat: int, action: Action, events: list[Event]) -> State:
    """The state after the move, with what happened added to `events`, or raise Refused."""
    check_move(state, seat, action)
    if isinstance(action, Play):
        return _play(state._replace(passes=0, has_played=True), action, events)
    if isinstance(action, Discard):
        state = _discard(state._replace(passes=0), action, events)
    else:
        events.append(Event("passed", {"seat": seat}))
        state = state._replace(passes=state.passes + 1)
    if state.is_stalemate:
        return end_round(state, events)
    return begin_turn(state, (seat + 1) % state.seats, events)


def _play(state: State, play: Play, events: list[Event]) -> State:
    state, card = _take(state, play.source)
    state = _build(state, play, card, events)
    if isinstance(play.source, Stock):
        stock = state.stocks[play.source.seat]
        turned = {"seat": play.source.seat, "card": stock[0] if stock else None, "left": len(stock)}
        events.append(Event("turned_up", turned))
    if not state.stock_left(state.turn):
        return end_round(state, events)
    return state if state.hands[state.turn] else fill_hand(state, events)


def _take(state: State, source: Source) -> tuple[State, Card]:
    if isinstance(source, str):
        return state.with_hand(state.turn, without(state.hands[state.turn], source)), source
    if isinstance(source, Stock):
        stock = state.stocks[source.seat]
        return state._replace(stocks=replaced(state.stocks, source.seat, stock[1:])), stock[0]
    pile = state.discards[source.seat][source.pile]
    return state.with_discards(source.seat, source.pile, pile[:-1]), pile[-1]


def _build(state: State, play: Play, card: Card, events: list[Event]) -> State:
    build = state.builds[play.pile]
    build = build.with_card(card, value_of(card, play, build.needs(state.rules.bidirectional)))
    source = "hand" if isinstance(play.source, str) else str(play.source)
    top = {"pile": play.pile, "card": card, "value": build.value}
    events.append(
        Event("played", {"seat": state.turn, "source": source, "down": build.down, **top})
    )
    if build.is_complete:
        events.append(Event("completed", top))
        state, build = state._replace(aside=state.aside + build.cards), Build()
    return state._replace(builds=replaced(state.builds, play.pile, build))


def _discard(state: State, discard: Discard, events: list[Event]) -> State:
    card, (owner, pile) = discard
    state, _card = _take(state, card)
    events.append(
        Event("discarded", {"seat": state.turn, "card": card, "owner": owner, "pile": pile})
    )
    return state.with_discards(owner, pile, (*state.discards[owner][pile], card))
