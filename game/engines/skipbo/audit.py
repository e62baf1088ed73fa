"""Where the cards are and who may know it, stated apart from the view so as to check it."""

from itertools import chain, islice
from random import Random

from .cards import Cards
from .state import State


def all_cards(state: State) -> list[str]:
    shared = (state.draw_pile, state.aside, *(build.cards for build in state.builds))
    return sorted(chain(*state.hands, *state.stocks, *chain(*state.discards), *shared))


def scramble(state: State, seat: int | None, chance: Random) -> State:
    """Deal the cards that `seat` can't see again, those under its own stock's top too."""
    others = [hand for at, hand in enumerate(state.hands) if at != seat]
    buried = [stock[1:] for stock in state.stocks]
    unseen = list(chain(*others, *buried, state.draw_pile, state.aside))
    pool = iter(chance.sample(unseen, len(unseen)))

    def as_many_as(cards: Cards) -> Cards:
        return tuple(islice(pool, len(cards)))

    return state._replace(
        hands=tuple(
            hand if at == seat else tuple(sorted(as_many_as(hand)))
            for at, hand in enumerate(state.hands)
        ),
        stocks=tuple(stock[:1] + as_many_as(stock[1:]) for stock in state.stocks),
        draw_pile=as_many_as(state.draw_pile),
        aside=as_many_as(state.aside),
        seed=f"{chance.getrandbits(128):x}",
    )
