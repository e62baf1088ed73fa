"""A refused move or setup says why."""

import pytest

from game.engines.core import Refused
from tests.engines.skipbo_table import SKIPBO, UP_TO_11, follow, table

STRICT = "partners partner_stock=false partner_discards=false"
MOVES = {
    "1 discard 5 d1.0": ("", "It's not your turn."),
    "7 pass": ("", "There is no seat 7"),
    "0 play 4 b0": ("", "You don't have that card."),
    "0 discard 4 d0.0": ("", "You don't have that card."),
    "0 play 3 b0": ("", "That pile needs an 8."),
    "0 play 3 b1": ("", "That pile needs a 1."),
    "0 play 3 b2": ("bidirectional", "That pile needs a 1 or a 12."),
    "0 play W b1": ("bidirectional", "Say whether"),
    "0 play W b1 up": ("", "Only a wild that starts"),
    "0 play W b0 up": ("bidirectional", "Only a wild that starts"),
    "0 play 12 b1 down": ("bidirectional", "Only a wild that starts"),
    "0 play d0.2 b1": ("", "That pile is empty."),
    "0 play s1 b1": ("partners", "an opponent's piles"),
    "0 discard 3 d1.0": ("partners discard_to_partner", "an opponent's piles"),
    "0 play s8 b1": ("", "There is no seat 8"),
    "0 play s2 b1": (STRICT, "a partner's stock"),
    "0 play d2.0 b1": (STRICT, "a partner's discards"),
    "0 discard 3 d2.0": (STRICT, "discard to a partner"),
    "0 discard d0.0 d0.1": ("", "Only a card from your hand"),
    "0 pass": ("", "Discard one to end your turn."),
    "0 play 13 b0": ("", 'There is no card "13"'),
    "0 play W b4": ("", 'There is no build pile "b4"'),
    "0 play s0 d0.0": ("", 'There is no build pile "d0.0"'),
    "0 discard W d0.4": ("", 'There is no discard pile "d0.4"'),
    "0 discard W d0.0 up": ("", "is not a move"),
}


@pytest.mark.parametrize("line", MOVES)
def test_a_move(line):
    rules, reason = MOVES[line]
    state = table(rules, "3 12 W|5|5|5", builds=["1 2 3 4 5 6 7"], discards=[[], [], ["1"]])
    with pytest.raises(Refused) as refusal:
        follow(state, line)
    assert reason in str(refusal.value)


SETUPS = {
    "takes 2 to 8": ("", {"hands": "5"}),
    "one pile for each of 2 seats": ("", {"stocks": "9"}),
    "at least one card": ("", {"stocks": "9|"}),
    "13 copies of 9": ("", {"draw": "9 " * 11}),
    "19 copies of W": ("", {"aside": "W " * 18, "discards": [["W"]]}),
    "3 items in a list that takes 2": ("", {"discards": [[], [], []]}),
    "5 items in a list that takes 4": ("", {"builds": [""] * 5}),
    "must be a list": ("", {"discards": ["5 6"]}),
    "3 in place of 2": ("", {"builds": ["W 3"]}),
    "12 in place of 1": ("bidirectional", {"builds": ["12"]}),
    "only under the option bidirectional": ("", {"builds": ["12"], "down": [0]}),
    "is empty, so it can't run down": ("bidirectional", {"down": [1]}),
    "is complete": ("", {"builds": [f"{UP_TO_11} 12"]}),
    "scores must be equal": ("partners", {"hands": "5|5|5|5", "scores": [5, 0, 0, 0]}),
    "from 0 to 1": ("", {"turn": 2}),
    'no key "discard"': ("", {"discard": "5"}),
}


@pytest.mark.parametrize("reason", SETUPS)
def test_a_setup(reason):
    rules, setup = SETUPS[reason]
    with pytest.raises(Refused, match=reason):
        table(rules, **{"hands": "5|5", **setup})


def test_a_setup_may_leave_the_quotes_off_numbers_and_list_its_cards():
    typed = table("", "w, 5|5", discards=[[[6, "3"], 4]], builds=[[1, 2]], draw=7)
    usual = table("", "5 W|5", discards=[["6 3", "4"]], builds=["1 2"], draw="7")
    assert SKIPBO.position(typed) == SKIPBO.position(usual)
