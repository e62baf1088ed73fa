"""UNO positions written in the notation of records."""

from functools import partial

from game.engines.catalog import GAMES
from tests.engines.notation import after_moves, follow_line, rules_from

UNO = GAMES["uno"]
DRAW = "Y1 Y2 Y3 Y4 Y6 Y8 Y9 B1 B2 B3 B4 B6"

rules_of = partial(rules_from, UNO)
follow = partial(follow_line, UNO)


def table(rules, hands, moves="", **setup):
    """The state after `moves` ("0 draw, 1 pass") from `hands` ("R1 G2 | B3"), on a red 5."""
    setup = {"hands": hands.split("|"), "draw": DRAW, "discard": "R5", **setup}
    return after_moves(UNO, UNO.from_setup(rules_of(rules), setup), moves)


def row(rules, hands, moves="", setup=None, /, **expected):
    """A worked case: what `table` takes, and the part of the `summary` that must follow."""
    return rules, hands, moves, setup or {}, expected


def opening(draw, dealer):
    return {"discard": "", "draw": draw, "dealer": dealer}


def summary(state):
    """The position, with its hands and legal moves written as `table` takes them."""
    position = UNO.position(state)
    hands = " | ".join(" ".join(hand) for hand in position["hands"])
    legal = [f"{seat} {move}" for seat, moves in enumerate(position["legal"]) for move in moves]
    return {**position, "hands": hands, "legal": ", ".join(legal)}
