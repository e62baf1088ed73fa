"""The rules of Skip-Bo that its worked cases leave out."""

from collections import Counter
from random import Random

import pytest

from game.engines.core import Refused
from tests.engines.skipbo_table import SKIPBO, UP_TO_11, follow, rules_of, table

DEALS = {
    "two get 30": ("", 2, 30, 92),
    "four get 30": ("", 4, 30, 22),
    "five get 20": ("", 5, 20, 37),
    "six get 20": ("", 6, 20, 12),
    "seven get 10": ("", 7, 10, 57),
    "eight get 10": ("", 8, 10, 42),
    "the whole deck may be dealt": ("stock_size=22", 6, 22, 0),
}


@pytest.mark.parametrize(("rules", "seats", "stock", "left"), DEALS.values(), ids=DEALS)
def test_the_deal(rules, seats, stock, left):
    state, _events = SKIPBO.start(rules_of(rules), seats, "deal")
    view = SKIPBO.view(state, None)
    assert (view["stock_sizes"], view["hand_sizes"]) == ([stock] * seats, [5] * seats)
    assert view["draw_count"] == left
    assert Counter(SKIPBO.cards(state)) == {"W": 18} | {str(it): 12 for it in range(1, 13)}


def test_a_deal_that_is_too_big_says_what_would_fit():
    with pytest.raises(Refused, match=r"8 players would need 168 cards.* 162.* 15 or fewer"):
        SKIPBO.check(rules_of("stock_size=16"), 8)


TEAMS = {
    2: {
        4: [[0, 2], [1, 3]],
        6: [[0, 3], [1, 4], [2, 5]],
        8: [[0, 4], [1, 5], [2, 6], [3, 7]],
    },
    3: {6: [[0, 2, 4], [1, 3, 5]]},
    4: {8: [[0, 2, 4, 6], [1, 3, 5, 7]]},
}


@pytest.mark.parametrize("size", TEAMS)
def test_teams_are_equal_two_or_more_and_sit_in_alternation(size):
    rules = rules_of(f"partners team_size={size}")
    for seats in range(2, 9):
        if seats in TEAMS[size]:
            SKIPBO.check(rules, seats)
            assert SKIPBO.teams(rules, seats) == TEAMS[size][seats]
        else:
            with pytest.raises(Refused, match="Teams of"):
                SKIPBO.check(rules, seats)


def test_without_partners_the_team_options_do_nothing():
    state = table("team_size=3 discard_to_partner", "8 | 5 | 5 | 5", stocks="9 | 1 | 1 | 1")
    assert SKIPBO.legal(state, 0) == [f"discard 8 d0.{pile}" for pile in range(4)]
    assert SKIPBO.view(state, 0)["teams"] == []


def test_every_teammate_is_a_partner():
    rules = "partners team_size=4 discard_to_partner"
    state = table(rules, "|".join("58555555"), stocks="|".join("11111111"), turn=1)
    words = [move.split() for move in SKIPBO.legal(state, 1)]
    assert {source for verb, source, _ in words if verb == "play"} == {"s1", "s3", "s5", "s7"}
    assert {pile[:2] for verb, _, pile in words if verb == "discard"} == {"d1", "d3", "d5", "d7"}


THREES = {"hands": "8|5|5|5|5|5", "stocks": "1|9|2|9 9|3|9"}
ENDINGS = {
    "a team of three needs its last stock empty too": (
        "partners team_size=3",
        {**THREES, "moves": "0 play s0 b0, 0 play s2 b0"},
        {"round_winners": [], "turn": 0},
    ),
    "each of a team of three holds its score": (
        "partners team_size=3",
        {**THREES, "moves": "0 play s0 b0, 0 play s2 b0, 0 play s4 b0"},
        {"winners": [0, 2, 4], "scores": [45, 0, 45, 0, 45, 0]},
    ),
    "a seat with no stock still takes its turn": (
        "partners",
        {"hands": "8|5|5|5", "stocks": "9||9|9", "moves": "0 discard 8 d0.0"},
        {"turn": 1},
    ),
    "a tied stalemate is shared, and scores only against the rest": (
        "",
        {"hands": "||", "stocks": "9|8|7 7 7", "moves": "0 pass, 1 pass, 2 pass"},
        {"winners": [0, 1], "scores": [10, 10, 0]},
    ),
    "a stalemate counts a team's stocks together": (
        "partners",
        {"hands": "|||", "stocks": "|8 8|7 7 7 7 7|9", "moves": "0 pass, 1 pass, 2 pass, 3 pass"},
        {"winners": [1, 3], "scores": [0, 10, 0, 10]},
    ),
    "a play restarts the count of passes": (
        "",
        {"hands": "|", "stocks": "9|1 9", "moves": "0 pass, 1 play s1 b0, 1 pass"},
        {"round_winners": [], "turn": 0},
    ),
    "a single round goes to its winner, whatever the totals": (
        "",
        {"hands": "8|5", "stocks": "1|9", "scores": [0, 400], "moves": "0 play s0 b0"},
        {"winners": [0]},
    ),
    "equal totals past the target share the match": (
        "target=100",
        {"hands": "8|5", "stocks": "1|9", "scores": [70, 100], "moves": "0 play s0 b0"},
        {"round_winners": [0], "winners": [0, 1]},
    ),
    "going out with an empty hand draws nothing": (
        "",
        {"hands": "|5", "stocks": "12|9", "builds": [UP_TO_11], "moves": "0 play s0 b0"},
        {"hands": [[], ["5"]], "aside_count": 12},
    ),
    "an empty hand draws from the pile that it has just completed": (
        "",
        {"hands": "|5", "stocks": "12 9|9", "builds": [UP_TO_11], "moves": "0 play s0 b0"},
        {"draw_count": 7, "aside_count": 0},
    ),
    "a short hand is not topped up in mid-turn": (
        "",
        {"hands": "12 8|5", "builds": [UP_TO_11], "moves": "0 play 12 b0"},
        {"hands": [["8"], ["5"]], "aside_count": 12},
    ),
    "a draw that just empties the pile shuffles nothing": (
        "",
        {"hands": "8 8 8 8|5", "draw": "2", "aside": "3 4"},
        {"draw_count": 0, "aside_count": 2},
    ),
    "a pile that ran down leaves no direction": (
        "bidirectional",
        {
            "hands": "W 1 8|5",
            "builds": ["12 11 10 9 8 7 6 5 4 3 2"],
            "down": [0],
            "moves": "0 play W b0, 0 play 1 b0",
        },
        {"builds": [["1"], [], [], []], "down": [], "aside_count": 12},
    ),
}


@pytest.mark.parametrize(("rules", "setup", "expected"), ENDINGS.values(), ids=ENDINGS)
def test_running_out_and_ending(rules, setup, expected):
    position = SKIPBO.position(table(rules, **setup))
    assert {key: position[key] for key in expected} == expected


def test_in_seat_order_each_round_starts_one_seat_on():
    state = table("target=5000", "8|5|5", "0 play s0 b0", stocks="1|9|9")
    firsts = []
    for _round in range(3):
        state, _events = SKIPBO.next_round(state)
        firsts.append(SKIPBO.turn(state))
        state = state._replace(round_winners=(0,))
    assert firsts == [1, 2, 0]


def test_the_highest_stock_starts_and_a_tie_goes_by_lot():
    places = Counter()
    for seed in range(100):
        state, _events = SKIPBO.start(rules_of("first_player=highest_stock"), 8, str(seed))
        tops = [int(top.replace("W", "13")) for (top,) in SKIPBO.view(state, None)["stocks"]]
        tied = [seat for seat, top in enumerate(tops) if top == max(tops)]
        places[len(tied), tied.index(SKIPBO.turn(state))] += 1
    assert places[2, 0] > 5
    assert places[2, 1] > 5


def test_events_tell_a_move_in_order_and_show_a_draw_only_to_its_seat():
    state = table("hand_size=3", "|5", stocks="W 4 7|9", builds=[UP_TO_11])
    _state, events = follow(state, "0 play s0 b0")
    top = {"pile": 0, "card": "W", "value": 12}
    assert [event.seen_by(1) for event in events] == [
        {"type": "played", "seat": 0, "source": "s0", "down": False, **top},
        {"type": "completed", **top},
        {"type": "turned_up", "seat": 0, "card": "4", "left": 2},
        {"type": "reshuffled", "count": 12},
        {"type": "drew", "seat": 0, "count": 3},
    ]
    assert len(events[-1].seen_by(0)["cards"]) == 3


def test_a_view_has_only_the_top_of_each_stock_and_the_leak_check_would_see_any_more():
    state, _events = SKIPBO.start(rules_of("partners"), 4, "secret")
    dealt = SKIPBO.position(state)
    assert SKIPBO.view(state, 0)["stocks"] == [stock[:1] for stock in dealt["stocks"]]
    others = [SKIPBO.position(SKIPBO.scramble(state, 0, Random(seed))) for seed in range(12)]
    for seat, stock in enumerate(dealt["stocks"]):
        for depth in range(1, len(stock)):
            assert any(other["stocks"][seat][depth] != stock[depth] for other in others)
    assert any(other["hands"][2] != dealt["hands"][2] for other in others), "a partner's hand"


def test_a_timeout_finishes_the_turn_as_a_bot_would():
    state, made = table("", "1 8|5", stocks="2 7|9"), []
    while not made or SKIPBO.is_mid_turn(state):
        made.append(SKIPBO.timeout(state, Random(0)))
        state, _events = SKIPBO.apply(state, 0, made[-1])
    assert [move.rsplit(maxsplit=1)[0] for move in made] == ["play 1", "play s0", "discard 8"]
    assert SKIPBO.turn(state) == 1
