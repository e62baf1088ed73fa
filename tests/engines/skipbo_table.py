"""Skip-Bo positions written in the notation of records."""

from functools import partial

from game.engines.catalog import GAMES
from tests.engines.notation import after_moves, follow_line, rules_from

SKIPBO = GAMES["skipbo"]
UP_TO_11 = "1 2 3 4 5 6 7 8 9 10 11"

rules_of = partial(rules_from, SKIPBO)
follow = partial(follow_line, SKIPBO)


def table(rules, hands, moves="", stocks=None, **setup):
    """The state after `moves` from `hands` and `stocks`, which have a bar between the seats."""
    held = hands.split("|")
    stocks = stocks.split("|") if stocks else ["9"] * len(held)
    state = SKIPBO.from_setup(rules_of(rules), {"hands": held, "stocks": stocks, **setup})
    return after_moves(SKIPBO, state, moves)
