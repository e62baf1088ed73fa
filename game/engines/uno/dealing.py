"""Starting a round: who may play, the deal, and the first card."""

from itertools import chain

from game.engines.core import Event, Refused, by_lot, shuffled
from game.engines.core import gettext_noop as _

from .cards import DECK, PENALTIES, Cards, Face
from .options import HouseRules
from .plays import pay_penalty, reverse, skip
from .standings import match_winners
from .state import State

MIN_SEATS = 2
MAX_SEATS = 10
MIN_PARTNER_SEATS = 4
MIN_UNDEALT = 8


def check_seats(rules: HouseRules, seats: int) -> None:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise Refused(_("UNO takes %(min)s to %(max)s players."), min=MIN_SEATS, max=MAX_SEATS)
    if rules.partners and seats != _seats_in_pairs(seats):
        raise Refused(_("Playing as partners takes exactly four players, or six, eight or ten."))


def check_deal(rules: HouseRules, seats: int) -> None:
    check_seats(rules, seats)
    most = (len(DECK) - MIN_UNDEALT) // seats
    if rules.hand_size > most:
        raise Refused(
            _("The deck can't give %(seats)s players %(size)s cards each. Deal %(most)s or fewer."),
            seats=seats,
            size=rules.hand_size,
            most=most,
        )


def teams(rules: HouseRules, seats: int) -> list[list[int]]:
    """Partners sit opposite each other."""
    if not rules.partners:
        return []
    across = _seats_in_pairs(seats) // 2
    return [list(range(first, seats, across)) for first in range(min(seats, across))]


def first_round(rules: HouseRules, seats: int, seed: str, events: list[Event]) -> State:
    check_deal(rules, seats)
    dealer = by_lot(seats, seed, "dealer")
    return _deal(State(rules, seed, ((),) * seats, (), (), (0,) * seats, dealer=dealer), events)


def next_round(state: State, events: list[Event]) -> State:
    if not state.is_round_over:
        raise Refused(_("This round isn't over yet."))
    if match_winners(state):
        raise Refused(_("The match is over."))
    players = state.in_match
    cleared = State(state.rules, state.seed, ((),) * state.seats, (), (), state.scores)._replace(
        round=state.round + 1,
        dealer=next((seat for seat in players if seat > state.dealer), players[0]),
        shuffles=state.shuffles,
        eliminated=state.eliminated,
    )
    return _deal(cleared, events)


def open_round(state: State, events: list[Event]) -> State:
    """Turn up the first card, and let it act. House rules don't apply to it."""
    pile = state.draw_pile
    at = _opening_card(pile, state.rules)
    top = pile[at]
    state = state._replace(
        draw_pile=pile[at + 1 :] + pile[:at],
        discards=(top,),
        color=top.color,
        turn=state.after(state.dealer),
    )
    events.append(Event("dealt", {"round": state.round, "dealer": state.dealer, "top": top.code}))
    match top.face:
        case Face.SKIP:
            return skip(state, events)
        case Face.REVERSE:
            return reverse(state, events)._replace(turn=state.dealer)
        case Face.DRAW_TWO:
            return pay_penalty(state._replace(pending=PENALTIES[top.face]), events)
    return state


def _opening_card(pile: Cards, rules: HouseRules) -> int:
    """How deep it lies. A big deal may leave no number, and then the usual cards will do."""
    numbers = (at for at, card in enumerate(pile) if card.is_number) if rules.number_start else ()
    usual = (at for at, card in enumerate(pile) if card.face != Face.DRAW_FOUR)
    at = next(chain(numbers, usual), None)
    if at is None:
        raise Refused(_("The draw pile has no card that can open the round."))
    return at


def _seats_in_pairs(seats: int) -> int:
    """The smallest table of partners that has room for this many."""
    return max(MIN_PARTNER_SEATS, seats + seats % 2)


def _deal(cleared: State, events: list[Event]) -> State:
    deck = shuffled(DECK, cleared.seed, cleared.shuffles)
    players = cleared.in_match
    dealt = len(players) * cleared.rules.hand_size
    hands = {seat: deck[at : dealt : len(players)] for at, seat in enumerate(players)}
    state = cleared._replace(
        hands=tuple(tuple(sorted(hands.get(seat, ()))) for seat in range(cleared.seats)),
        draw_pile=tuple(deck[dealt:]),
        shuffles=cleared.shuffles + 1,
    )
    return open_round(state, events)
