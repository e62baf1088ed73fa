"""How each Skip-Bo bot plays."""

from collections import Counter
from random import Random

import pytest

from game.engines.core import complete_rules, sight
from game.engines.simulation import play_round, simulate
from game.engines.skipbo.bots.counting import Count
from game.engines.skipbo.bots.piles import ANY
from tests.engines.remembering import seen_after
from tests.engines.skipbo_table import SKIPBO, UP_TO_11, rules_of, table

RANDOM, NORMAL, STRONG = SKIPBO.bots.values()


def whole_turn(bot, rules, **setup):
    """The moves of seat 0's whole turn, and the position after them."""
    state, made = table(rules, **setup), []
    while SKIPBO.turn(state) == 0:
        made.append(bot(sight(SKIPBO, rules_of(rules), state, 0), Random(0)))
        state, _events = SKIPBO.apply(state, 0, made[-1])
        assert len(made) < 100
    return made, SKIPBO.position(state)


def test_random_plays_whenever_it_can_and_picks_evenly_among_its_cards():
    state, chance = table("", "2 W 7|5", builds=["1"]), Random(0)
    seen = sight(SKIPBO, rules_of(), state, 0)
    made = Counter(RANDOM(seen, chance) for _ in range(400))
    assert set(made) == {"play 2 b0", *(f"play W b{pile}" for pile in range(4))}
    assert 160 < made["play 2 b0"] < 240


PLAYS = {
    "reaches its stock through hand and discards": (
        "",
        {"hands": "1 3 8|5", "stocks": "5|9", "discards": [["4 2"]]},
        "1 d0.0 3 d0.0 s0",
    ),
    "spends a wild on the gap, and a number wherever it has one": (
        "",
        {"hands": "1 3 W W 8|5", "stocks": "4|9"},
        "1 W 3 s0",
    ),
    "clears a discard onto another pile to uncover the card it needs": (
        "",
        {"hands": "8|5", "stocks": "2|9", "discards": [["1 4"]], "builds": ["1 2 3"]},
        "d0.0 d0.0 s0",
    ),
    "completes a pile to start afresh": (
        "",
        {"hands": "12 8|5", "stocks": "1|9", "builds": [UP_TO_11, "1", "1", "1"]},
        "12 s0",
    ),
    "starts a pile downward": ("bidirectional", {"hands": "W 8|5", "stocks": "11|9"}, "W s0"),
    "plays its stock before a twin in the hand": ("", {"hands": "1 8|5", "stocks": "1|9"}, "s0"),
    "works on its partner's stock": (
        "partners",
        {"hands": "1 8|5|5|5", "stocks": "|9|3|9", "discards": [[], [], ["2"]]},
        "1 d2.0 s2",
    ),
    "keeps wilds that can't reach its stock": ("", {"hands": "W W 8 7|5", "stocks": "11|9"}, ""),
    "doesn't set up the next player": (
        "",
        {"hands": "4 8|5", "stocks": "11|5", "builds": ["1 2 3"]},
        "",
    ),
    "nor one whose discards bridge the gap": (
        "",
        {"hands": "4 8|5", "stocks": "11|7", "builds": ["1 2 3"], "discards": [[], ["5", "6"]]},
        "",
    ),
    "plays past the number that the next player needs": (
        "",
        {"hands": "4 8|5", "stocks": "11|4", "builds": ["1 2 3"]},
        "4",
    ),
    "plays out its hand for a new one": (
        "hand_size=3",
        {"hands": "1 2 3|5", "stocks": "11|9", "draw": "7 7 7"},
        "1 2 3",
    ),
    "plays with an empty hand, even to its cost": (
        "",
        {"hands": "|5", "stocks": "11|2", "discards": [["W", "1"]]},
        "d0.1 d0.0",
    ),
}


@pytest.mark.parametrize(("rules", "setup", "sources"), PLAYS.values(), ids=PLAYS)
def test_normal(rules, setup, sources):
    made, _position = whole_turn(NORMAL, rules, **setup)
    assert [move.split()[1] for move in made if move.startswith("play")] == sources.split()


@pytest.mark.parametrize("name", [name for name in PLAYS if "s" in PLAYS[name][2]])
def test_strong_finds_every_way_to_a_stock_card_that_normal_does(name):
    rules, setup, sources = PLAYS[name]
    made, _position = whole_turn(STRONG, rules, **setup)
    assert sources.split()[-1] in [move.split()[1] for move in made]


def test_strong_does_not_hand_the_next_player_their_last_card():
    made, _position = whole_turn(STRONG, "", hands="4 8 9|5", stocks="11|5", builds=["1 2 3"])
    assert [move.split()[0] for move in made] == ["discard"]


def test_strong_counts_the_cards_of_a_completed_pile_until_they_are_shuffled_back():
    start = table("hand_size=3", "12 7 7|8 8 8", builds=[UP_TO_11])

    completed = "0 play 12 b0, 0 discard 7 d0.0"
    for moves, aside in [(completed, 1), (f"{completed}, 1 discard 8 d1.0", 0)]:
        seen = seen_after(SKIPBO, rules_of("hand_size=3"), start, moves, 0)
        shares, held = Count(seen).shares, seen.view["hand"].count("12")
        assert shares[12] / shares[ANY] == pytest.approx((12 - aside - held) / 18)


DISCARDS = {
    "lays a run from high to low": ("7 3", ["8", "11", "12", "5"], "7 d0.0"),
    "lays like on like": ("11 3", ["8", "11", "7", "6"], "11 d0.1"),
    "takes an empty pile before it buries a card": ("5", ["8", "11", "", "2"], "5 d0.2"),
    "neither parts with a wild nor buries one": ("W 10", ["W", "3", "W", "W"], "10 d0.1"),
}


@pytest.mark.parametrize(("hand", "piles", "discard"), DISCARDS.values(), ids=DISCARDS)
def test_normal_discards(hand, piles, discard):
    made, _position = whole_turn(NORMAL, "", hands=f"{hand}|5", stocks="12|9", discards=[piles])
    assert made == [f"discard {discard}"]


@pytest.mark.parametrize("bot", [NORMAL, STRONG], ids=["normal", "strong"])
def test_a_bot_ends_a_turn_that_wilds_could_keep_going_for_ever(bot):
    setup = {"hands": "W W W|5|5|5", "stocks": "|9|9|9", "draw": "W " * 15}
    made, position = whole_turn(bot, "partners partner_stock=false hand_size=3", **setup)
    assert made[-1].startswith("discard")
    assert position["turn"] == 1


def test_normal_beats_random_nine_times_in_ten():
    normal, _random = simulate(SKIPBO, rules_of(), [NORMAL, RANDOM], 20, "duel").wins
    assert normal >= 18


@pytest.mark.parametrize("bot", SKIPBO.bots.values(), ids=SKIPBO.bots)
def test_eight_bots_finish_though_the_draw_pile_runs_dry(bot):
    rules = complete_rules(SKIPBO.options, SKIPBO.presets["recommended"].rules)
    for seed in map(str, range(2 if bot is STRONG else 8)):
        start, _events = SKIPBO.start(rules, 8, seed)
        states = [step.state for step in play_round(SKIPBO, rules, start, [bot] * 8, Random(seed))]
        assert any(not (state.draw_pile or state.aside) for state in states)
        assert SKIPBO.outcome(states[-1])
