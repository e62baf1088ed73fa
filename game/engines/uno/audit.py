"""Where the cards are and who may know it, stated apart from the view so as to check it."""

from itertools import chain, islice
from random import Random

from .cards import DECK, codes
from .state import Evidence, State


def all_cards(state: State) -> list[str]:
    return sorted(codes(chain(*state.hands, state.draw_pile, state.discards)))


def scramble(state: State, seat: int | None, chance: Random) -> State:
    """Deal the cards that `seat` can't see again, and change every other secret."""
    hidden = [] if state.is_round_over else [at for at in range(state.seats) if at != seat]
    unseen = [*state.draw_pile, *(card for at in hidden for card in state.hands[at])]
    pool = iter(chance.sample(unseen, len(unseen)))
    hands = tuple(
        tuple(sorted(islice(pool, len(hand)))) if at in hidden else hand
        for at, hand in enumerate(state.hands)
    )
    state = state._replace(hands=hands, draw_pile=tuple(pool), seed=f"{chance.getrandbits(128):x}")
    if hidden:
        recounted = (one._replace(points=chance.randrange(500)) for one in state.knocked_out)
        state = state._replace(knocked_out=tuple(recounted))
    if state.drawn and seat != state.turn:
        state = state._replace(drawn=chance.choice(hands[state.turn]))
    if state.sealed and seat != state.sealed.seat:
        forged = _with_another_hand(state.sealed, chance)._replace(honest=chance.random() < 0.5)
        state = state._replace(sealed=forged)
    if state.shown and seat != state.shown.challenger:
        state = state._replace(shown=_with_another_hand(state.shown, chance))
    return state


def _with_another_hand(evidence: Evidence, chance: Random) -> Evidence:
    return evidence._replace(hand=tuple(sorted(chance.sample(DECK, len(evidence.hand)))))
