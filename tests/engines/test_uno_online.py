"""What a live room asks of UNO: who sees what, what a timeout does, and how long things wait."""

from random import Random

import pytest

from tests.engines.uno_table import UNO, follow, summary, table

EVERYONE = (0, 1, 2, None)


def test_only_the_drawer_learns_a_drawn_card():
    state, events = follow(table("", "G1 | G2 | G3", draw="R9 Y1"), "0 draw")
    told = [f"{UNO.view(state, at)} {[it.seen_by(at) for it in events]}" for at in EVERYONE]
    assert ["R9" in text for text in told] == [True, False, False, False]


def test_a_bluff_and_an_honest_four_look_the_same():
    def told(hand):
        state, events = follow(table("", f"{hand} | G2 | G3"), "0 play W4 blue")
        return [(UNO.view(state, at), [it.seen_by(at) for it in events]) for at in EVERYONE[1:]]

    assert told("W4 R1 R2") == told("W4 G1 G4")


def test_the_challenger_alone_sees_the_hand_as_it_was_until_the_next_turn_action():
    state, events = follow(table("", "W4 R9 | G2 | G3", "0 play W4 blue, 2 catch 0"), "1 challenge")
    verdict = {"type": "challenged", "seat": 1, "target": 0, "honest": False}
    assert [events[0].seen_by(at) for at in (1, 2)] == [{**verdict, "hand": ["R9"]}, verdict]
    shown = [UNO.view(state, at)["challenged"] for at in EVERYONE]
    assert shown == [None, {"seat": 0, "hand": ["R9"]}, None, None]
    assert UNO.view(follow(state, "1 draw")[0], 1)["challenged"] is None


def test_all_hands_are_shown_once_the_round_is_over():
    state = table("", "R1 | G2 GS", "0 play R1")
    assert UNO.view(state, None)["revealed"] == [
        {"cards": [], "points": 0, "gained": 22},
        {"cards": ["G2", "GS"], "points": 22, "gained": 0},
    ]


TIMEOUTS = {
    "draws though it could play": (table("", "R1 G1 | G2"), ["draw"]),
    "passes on a playable drawn card": (table("", "G1 | G2", draw="R1"), ["draw", "pass"]),
    "takes what is pending": (table("stacking=same", "RD G1 | GD", "0 play RD"), ["draw"]),
    "never challenges": (table("", "W4 R1 | G2", "0 play W4 blue"), ["draw"]),
    "makes a forced play, with its call": (
        table("after_draw=force", "G1 | G2", draw="R1"),
        ["draw", "play R1 uno"],
    ),
    "plays when nothing can be drawn": (table("", "R1 G1 G3 | G2", draw=""), ["play R1"]),
    "passes when nothing can be done": (table("", "G1 | G2", draw=""), ["pass"]),
    "names a color and goes on": (table("", "G1 G3 | G2", discard="W"), ["color green", "draw"]),
}


@pytest.mark.parametrize(("state", "expected"), TIMEOUTS.values(), ids=TIMEOUTS)
def test_a_timeout(state, expected):
    seat, made = UNO.turn(state), []
    while not made or UNO.is_mid_turn(state):
        made.append(UNO.timeout(state, Random(0)))
        state = UNO.apply(state, seat, made[-1])[0]
    assert made == expected
    assert summary(state)["turn"] != seat


EXPOSED = table("", "R1 G1 | R2 G2 | G3", "0 play R1")


def test_only_a_catch_is_held_and_for_one_second():
    moves = [(1, "catch 0"), (0, "uno"), (1, "draw"), (1, "play R2")]
    assert [UNO.hold(EXPOSED, seat, move) for seat, move in moves] == [1, 0, 0, 0]


def test_only_calls_and_catches_are_judged_out_of_order():
    moves = ["uno", "catch 0", "play R1 uno", "draw", "pass", "challenge", "color red"]
    assert [move for move in moves if UNO.is_aside(move)] == ["uno", "catch 0"]


@pytest.mark.parametrize("move", ["draw", "play R2 uno"])
def test_a_bot_waits_three_seconds_to_end_a_persons_exposure_but_not_a_bots(move):
    assert UNO.pace(EXPOSED, 1, move, people=[0]) == 3
    assert UNO.pace(EXPOSED, 1, move, people=[2]) < 3


@pytest.mark.parametrize("people", [[], [0], [2]])
def test_a_bots_catch_is_never_turned_away_as_early(people):
    assert 1 <= UNO.pace(EXPOSED, 1, "catch 0", people) < 3


def test_a_bot_leaves_a_moment_to_jump_whether_or_not_anyone_holds_the_twin():
    def pace(rules, hand):
        return UNO.pace(table(rules, f"R1 G1 G2 | G3 | {hand}", "0 play R1"), 1, "draw", [2])

    assert pace("jump_in", "R1") == pace("jump_in", "B9") > max(1, pace("", "R1"))
