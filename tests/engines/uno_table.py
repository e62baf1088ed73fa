"""UNO positions written in the notation of records."""

from game.engines.catalog import GAMES
from game.engines.core import complete_rules

UNO = GAMES["uno"]
DRAW = "Y1 Y2 Y3 Y4 Y6 Y8 Y9 B1 B2 B3 B4 B6"


def rules_of(changes=""):
    """From text such as "stacking=same jump_in", where a bare key is switched on."""
    pairs = (change.partition("=") for change in changes.split())
    return complete_rules(UNO.options, {key: value or True for key, _, value in pairs})


def table(rules, hands, moves="", **setup):
    """The state after `moves` ("0 draw, 1 pass") from `hands` ("R1 G2 | B3"), on a red 5."""
    setup = {"hands": hands.split("|"), "draw": DRAW, "discard": "R5", **setup}
    state = UNO.from_setup(rules_of(rules), setup)
    for line in filter(None, moves.split(",")):
        state, _events = follow(state, line)
    return state


def follow(state, line):
    seat, move = line.split(maxsplit=1)
    return UNO.apply(state, int(seat), move)


def summary(state):
    """The position, with its hands and legal moves written as `table` takes them."""
    position = UNO.position(state)
    hands = " | ".join(" ".join(hand) for hand in position["hands"])
    legal = [f"{seat} {move}" for seat, moves in enumerate(position["legal"]) for move in moves]
    return {**position, "hands": hands, "legal": ", ".join(legal)}
