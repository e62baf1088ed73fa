"""Starting a round: the deal, and who goes first."""

from game.engines.core import Event, Refused, by_lot, shuffled
from game.engines.core import gettext_noop as _

from .cards import DECK, rank
from .options import AUTO_STOCK, HouseRules
from .scoring import match_winners
from .seating import check_seats
from .state import DISCARD_PILES, State


def stock_size(rules: HouseRules, seats: int) -> int:
    return AUTO_STOCK[seats] if rules.stock_size == "auto" else rules.stock_size


def check_deal(rules: HouseRules, seats: int) -> None:
    check_seats(rules, seats)
    most = len(DECK) // seats - rules.hand_size
    if stock_size(rules, seats) > most:
        raise Refused(
            _(
                "%(seats)s players would need %(needed)s cards, and the deck has %(deck)s. "
                "Choose a stock of %(most)s or fewer."
            ),
            seats=seats,
            needed=seats * (stock_size(rules, seats) + rules.hand_size),
            deck=len(DECK),
            most=most,
        )


def first_round(rules: HouseRules, seats: int, seed: str, events: list[Event]) -> State:
    check_deal(rules, seats)
    return _deal(State(rules, seed, (), (), (), (0,) * seats), events)


def next_round(state: State, events: list[Event]) -> State:
    if not state.is_round_over:
        raise Refused(_("This round isn't over yet."))
    if match_winners(state):
        raise Refused(_("The match is over."))
    cleared = State(state.rules, state.seed, (), (), (), state.scores, shuffles=state.shuffles)
    return _deal(cleared._replace(round=state.round + 1), events)


def starters(state: State) -> list[int]:
    """The seats with an equal right to start the round, rising."""
    if state.rules.first_player == "seat_order":
        return [(state.round - 1) % state.seats]
    tops = [rank(stock[0]) if stock else 0 for stock in state.stocks]
    return [seat for seat, top in enumerate(tops) if top == max(tops)]


def _deal(cleared: State, events: list[Event]) -> State:
    deck = shuffled(DECK, cleared.seed, cleared.shuffles)
    seats = len(cleared.scores)
    stocked = seats * stock_size(cleared.rules, seats)
    dealt = stocked + seats * cleared.rules.hand_size
    state = cleared._replace(
        stocks=tuple(tuple(deck[seat:stocked:seats]) for seat in range(seats)),
        hands=tuple(tuple(sorted(deck[stocked + seat : dealt : seats])) for seat in range(seats)),
        discards=(((),) * DISCARD_PILES,) * seats,
        draw_pile=tuple(deck[dealt:]),
        shuffles=cleared.shuffles + 1,
    )
    tied = starters(state)
    first = tied[by_lot(len(tied), state.seed, f"first in round {state.round}")]
    events.append(Event("dealt", {"round": state.round, "first": first}))
    return state._replace(turn=first)
