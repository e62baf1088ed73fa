"""Each ruling of docs/uno-house-rules.md on scores and places, and whole matches under them."""

import json
from itertools import pairwise
from random import Random

import pytest

from game.engines.core import Refused
from game.engines.replay import replay
from game.engines.sampling import random_table
from game.engines.simulation import play_round
from tests.engines.uno_table import UNO, row, rules_of, summary, table

THREE_GO_OUT = ("R1 | R2 | R3 | W | G9", "0 play R1, 1 play R2, 2 play R3")
SIX = "R1 | G2 | G3 | G4 | G5 | G6"

# fmt: off
CASES = {
    "the round goes on after the winner": row(
        "play_on", "R1 | G2 | G3", "0 play R1", round_winner=None, scores=[0, 0, 0], turn=1),
    "but not with one side left": row(
        "play_on partners", "R1 | G2 | G3 | G4", "0 play R1", round_winner=0, scores=[6, 0, 6, 0]),
    "three places share the prize, and the rest go by their hands": row(
        "play_on", *THREE_GO_OUT,
        round_winner=0, scores=[59, 29, 14, 0, 0], places=[1, 2, 3, 5, 4]),
    "whoever is left last gains nothing": row(
        "play_on", "R1 | R2 | G8", "0 play R1, 1 play R2", scores=[8, 4, 0], places=[1, 2, 3]),
    "one round is placed as it finished": row(
        "play_on target=0", *THREE_GO_OUT, winners=[0], match_places=[1, 2, 3, 5, 4]),
    "under low scoring too, though three score nothing": row(
        "play_on target=0 scoring=low", *THREE_GO_OUT,
        scores=[0, 0, 0, 50, 9], winners=[0], match_places=[1, 2, 3, 5, 4]),
    "second place can win the match": row(
        "play_on", *THREE_GO_OUT, {"scores": [450, 490, 0, 0, 0]}, winners=[1]),
    "a knock-out can end the playing on": row(
        "play_on hand_limit=1", "R1 | G2 | G9", "0 play R1, 1 draw",
        round_winner=0, scores=[12, 0, 0], places=[1, 3, 2]),
    "the first to be knocked out is last": row(
        "hand_limit=1 target=0", "G1 | W | G2 | R9", "0 draw, 1 draw, 2 draw",
        winners=[3], match_places=[4, 3, 2, 1]),
    "under low scoring the last one left scores nothing": row(
        "hand_limit=1 scoring=low", "G1 | W", "0 draw", scores=[2, 0]),

    "three pairs sit opposite, and the winners gain four hands": row(
        "partners", SIX, "0 play R1", scores=[16, 0, 0, 16, 0, 0]),
    "under low scoring each other pair adds its own two": row(
        "partners scoring=low", SIX, "0 play R1", scores=[0, 7, 9, 0, 7, 9]),
    "a pair is eliminated together": row(
        "partners elimination", SIX, "0 play R1", eliminated=[2, 5]),

    "the heaviest hand is eliminated": row(
        "elimination", "R1 | W | G2 G3", "0 play R1", eliminated=[1], winners=[]),
    "of equal points, the most cards": row(
        "elimination", "R1 | G5 | G2 G3", "0 play R1", eliminated=[2]),
    "a full tie goes together": row(
        "elimination", "R1 | G5 | B5", "0 play R1", eliminated=[1, 2], match_places=[1, 2, 2]),
    "a knock-out goes before any hand": row(
        "elimination hand_limit=1", "G1 | R2 | W", "0 draw, 1 play R2", eliminated=[0]),
    "the last one left wins, whatever the totals": row(
        "elimination", "R1 | | G2 | ", "0 play R1",
        {"eliminated": [3, 1], "scores": [0, 9, 90, 99]},
        winners=[0], places=[1, None, 2, None], match_places=[1, 3, 2, 4]),
    "the target ends it sooner": row(
        "elimination target=50", "R1 | W | G2", "0 play R1", winners=[0], match_places=[1, 3, 2]),
    "under low scoring only those still in can reach it": row(
        "elimination target=50 scoring=low", "R1 | W | G2", "0 play R1",
        eliminated=[1], winners=[]),

    "at time the lightest hand wins the round, and the best total the match": row(
        "time_limit=5", "W | G2 | G9", "time", {"scores": [0, 0, 100]},
        round_winner=1, scores=[0, 59, 100], winners=[2], match_places=[3, 2, 1], legal=""),
    "under low scoring the lowest total wins": row(
        "time_limit=5 scoring=low", "W | G2 | G9", "time", {"scores": [0, 20, 0]}, winners=[2]),
    "of equal hands, the next to play wins": row(
        "time_limit=5", "G2 | W | B2", "time", {"turn": 1}, round_winner=2),
    "partners' hands count together": row(
        "time_limit=5 partners", "G1 | G5 | W | G6", "time", winners=[1, 3]),
    "owed cards lapse": row(
        "time_limit=5", "W4 G8 G9 | G2", "0 play W4 blue, time", pending=0, scores=[0, 17]),
    "whoever went out keeps their place": row(
        "time_limit=5 play_on", "R1 | G9 | G0", "0 play R1, time", match_places=[1, 3, 2]),
    "nobody is eliminated at time, and the eliminated can't win": row(
        "time_limit=5 elimination", "G1 | | G9", "time", {"eliminated": [1], "scores": [0, 99, 0]},
        eliminated=[1], match_places=[1, 3, 2]),
    "between rounds the totals stand": row(
        "time_limit=5", "R1 | G2", "0 play R1, time", {"scores": [0, 9]},
        scores=[2, 9], winners=[1]),
}

OUT_EARLY = {
    "those who went out before the end": ("play_on target=0", *THREE_GO_OUT, {}, (0, 1)),
    "a knock-out before the last": (
        "hand_limit=1 target=0", "G1 | G2 | G3", "0 draw, 1 draw", {}, (0,)),
    "the eliminated of earlier rounds": (
        "elimination", "R1 | | G2", "0 play R1", {"eliminated": [1]}, (1,)),
    "whoever was eliminated before time was called": (
        "elimination time_limit=1", "R1 | W | G2", "0 play R1, time", {}, (1,)),
    "nobody in a usual match": ("target=0", "R1 | G2", "0 play R1", {}, ()),
}

BAD_SETUPS = {
    "needs the option play_on": ("", "G1 | | G2", {"finished": [1]}),
    "needs at least one card": ("play_on", "G1 | | G2", {}),
    "has no cards": ("elimination", "G1 | G2 | G3", {"eliminated": [1]}),
    "only once": ("play_on elimination", "G1 | | G3", {"finished": [1], "eliminated": [1]}),
    "from 0 to 2": ("play_on", "G1 | | G2", {"finished": [3]}),
    "already over": ("play_on", "G1 | ", {"finished": [1]}),
    "on turn needs cards": ("play_on", " | G1 | G2", {"finished": [0]}),
    "before the round is opened": ("play_on", " | G1 | G2", {"finished": [0], "discard": ""}),
    "dealer needs cards": (
        "elimination", " | G1 | G2", {"eliminated": [0], "discard": "", "dealer": 0}),
    "must be equal": ("partners", SIX, {"scores": [1, 2, 1, 2, 1, 2]}),
    "six, eight or ten": ("partners", "G1 | G2 | G3 | G4 | G5", {}),
}
# fmt: on


@pytest.mark.parametrize(("rules", "hands", "moves", "setup", "expect"), CASES.values(), ids=CASES)
def test_ruling(rules, hands, moves, setup, expect):
    position = summary(table(rules, hands, moves, **setup))
    assert {key: position[key] for key in expect} == expect


@pytest.mark.parametrize("who", OUT_EARLY)
def test_the_outcome_says_who_had_no_more_to_play(who):
    rules, hands, moves, setup, seats = OUT_EARLY[who]
    assert UNO.outcome(table(rules, hands, moves, **setup)).out_early == seats


@pytest.mark.parametrize("cause", BAD_SETUPS)
def test_a_setup_that_contradicts_itself_says_how(cause):
    rules, hands, setup = BAD_SETUPS[cause]
    with pytest.raises(Refused, match=cause):
        table(rules, hands, **setup)


@pytest.mark.parametrize(
    ("seats", "pairs"), [(3, "02 1"), (5, "03 14 2"), (8, "04 15 26 37"), (10, "05 16 27 38 49")]
)
def test_pairs_sit_opposite_at_the_smallest_table_that_holds_them(seats, pairs):
    expected = [list(map(int, pair)) for pair in pairs.split()]
    assert UNO.teams(rules_of("partners"), seats) == expected


def test_the_deal_passes_over_the_eliminated():
    ended = table("elimination number_start", "R1 | W | G2", "0 play R1", dealer=0)
    view = UNO.view(UNO.next_round(ended)[0], None)
    assert (view["dealer"], view["turn"], view["hand_sizes"]) == (2, 0, [7, 0, 7])


def test_a_match_stored_before_these_rules_plays_and_prints_as_it_did():
    stored = {"format": 1, "hands": ["G1 R1", "G3"], "draw_pile": "Y1 Y2 Y3", "discards": "R5"}
    stored |= {"scores": [0, 0], "color": "red"}
    state = UNO.load({"uno_call": "catch", "target": 500}, "seed", stored)
    assert UNO.dump(state) == stored
    caught = UNO.apply(UNO.apply(state, 0, "play R1")[0], 1, "catch 0")[0]
    assert UNO.position(caught)["hands"] == [["G1", "Y1", "Y2"], ["G3"]]
    assert "places" not in UNO.position(caught)


def test_a_typed_record_can_call_time():
    setup = {"hands": ["G1", "G2"], "discard": "R5"}
    record = {"format": 1, "game": "uno", "rules": {"time_limit": 1}, "setup": setup}
    result = replay(json.dumps(record | {"moves": [" TIME "]}).encode())
    assert (result["position"]["time_up"], result["position"]["winners"]) == (True, [0])


@pytest.mark.parametrize("seed", range(12))
def test_under_any_rules_elimination_ends_with_the_last_to_go_placed_best(seed):
    chance = Random(seed)
    rules, seats = random_table(UNO, chance)
    rules = {**rules, "elimination": True, "target": 5000, "hand_size": 3}
    state, gone, firsts_to_go = UNO.start(rules, seats, str(seed))[0], (), []
    for _round in range(seats - 1):
        for step in play_round(UNO, rules, state, [UNO.bots["random"]] * seats, chance):
            state = step.state
            assert step.seat not in gone
            assert not any(state.hands[seat] for seat in gone)
        firsts_to_go.append(UNO.eliminated(state)[len(gone)])
        gone = UNO.eliminated(state)
        if UNO.outcome(state):
            break
        state = UNO.next_round(state)[0]
    outcome = UNO.outcome(state)
    assert sorted((*outcome.winners, *gone)) == list(range(seats))
    assert all(outcome.places[a] > outcome.places[b] for a, b in pairwise(firsts_to_go))
