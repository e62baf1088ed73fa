"""What the strong UNO bot works out from what it has seen, and what it does about it."""

from dataclasses import replace
from random import Random

import pytest

from game.engines.core import Event, Memory, remember, sight
from game.engines.sampling import random_table
from game.engines.simulation import play_round, simulate
from game.engines.uno.bots.cardsets import COPIES, all_but, of_color
from game.engines.uno.bots.counting import Count
from game.engines.uno.bots.habits import Habits
from game.engines.uno.cards import codes
from tests.engines.remembering import seen_after
from tests.engines.uno_table import UNO, rules_of, table

STRONG = UNO.bots["strong"]


def seen(rules, hands, moves="", seat=0, **setup):
    return seen_after(UNO, rules_of(rules), table(rules, hands, **setup), moves, seat)


def chance_of_color(sight, seat, color):
    count = Count(sight)
    return 1 - count.hands[seat].chance_of_none(of_color(color), count.unseen)


def test_what_it_takes_for_known_is_true_under_any_rules():
    chance, known = Random(1), 0
    for number in range(25):
        rules, seats = random_table(UNO, chance)
        state, dealt = UNO.start(rules, seats, str(number))
        memory = Memory()
        remember(UNO, memory, state, dealt)
        steps = play_round(UNO, rules, state, [UNO.bots["normal"]] * seats, chance)
        for made, step in zip(range(120), steps, strict=False):
            state = step.state
            remember(UNO, memory, state, step.events)
            if made % 6 or (seat := UNO.turn(state)) is None:
                continue
            count = Count(sight(UNO, rules, state, seat, memory))
            for hand, truth in zip(count.hands, state.hands, strict=True):
                assert hand.size == len(truth)
                assert all(hand.known.count(card) <= truth.count(card) for card in hand.known)
            cards = [card for hand in count.hands for card in hand.known]
            assert count.unseen == all_but([*state.discards, *cards])
            known += len(cards) - len(state.hands[seat])
    assert known > 100


KNOWN = {
    "the hand that it swapped away": ("seven_swap", "0 play R7 1", 1, "G1 G2 R0"),
    "the hand that was taken from it": (
        "seven_swap",
        "0 play R0, 1 play B0, 2 play B7 0",
        2,
        "G1 G2 R7",
    ),
    "the hand that it passed on": ("zero_rotate", "0 play R0", 1, "G1 G2 R7"),
    "less what was played from it since": ("zero_rotate", "0 play R0, 1 play R7", 1, "G1 G2"),
    "a hand that it challenged": (
        "",
        "0 play R0, 1 play B0, 2 play W4 red, 0 challenge",
        2,
        "B7 Y7",
    ),
    "nothing of a hand that another challenged": (
        "",
        "0 play R0, 1 play W4 red, 2 challenge",
        1,
        "",
    ),
}


@pytest.mark.parametrize(("rules", "moves", "seat", "cards"), KNOWN.values(), ids=KNOWN)
def test_it_knows(rules, moves, seat, cards):
    count = Count(seen(rules, "R7 R0 G1 G2 | B0 W4 Y5 | B7 W4 Y7", moves))
    assert sorted(codes(count.hands[seat].known)) == cards.split()


def test_a_card_is_unseen_again_once_it_is_shuffled_back():
    hands, moves = "R0 R1 G1 | R2 G2 G3 | G4 G6", "0 play R0, 1 play R2"
    assert not Count(seen("", hands, moves, draw="")).unseen & COPIES["R0"]
    assert Count(seen("", hands, f"{moves}, 2 draw", draw="")).unseen & COPIES["R0"]


def test_a_draw_is_evidence_of_a_missing_color_but_no_proof():
    hands = "R1 R2 R3 G1 | R4 R6 G2 G3 G4"
    before = chance_of_color(seen("", hands, "0 play R1", draw="Y9"), 1, "red")
    drew = "0 play R1, 1 draw"
    assert 0 < chance_of_color(seen("", hands, drew, draw="Y9"), 1, "red") < 0.15 < 0.6 < before
    belied = seen("", hands, f"{drew}, 0 play R2, 1 play R4", draw="Y9")
    assert chance_of_color(belied, 1, "red") > 0.6


def test_a_draw_for_someone_whose_time_ran_out_says_nothing():
    drew = seen("", "R1 R2 G1 | R4 G2 G3 G4 G6", "0 play R1, 1 draw", draw="Y9")
    timed_out = Event("timed_out", {"seat": 1}).seen_by(0)
    late = replace(drew, past=[*drew.past[:-1], timed_out, drew.past[-1]])
    assert chance_of_color(late, 1, "red") > 0.6


def test_it_names_the_color_that_its_rival_lacks():
    for color, (five, one) in {"green": ("G5", "G1"), "blue": ("B5", "B1")}.items():
        moves = f"1 play {five}, 0 play {one}, 1 draw"
        sight = seen("", f"{one} W W | {five} R2 R3 Y3", moves, turn=1, draw="Y9")
        assert STRONG(sight, Random(0)) == f"play W {color} uno"


def test_it_finds_the_order_that_plays_its_whole_hand_in_one_turn():
    state = table("", "RS RD GD GR G1 | B1 B2")
    steps = list(play_round(UNO, rules_of(), state, [STRONG] * 2, Random(0)))
    made = [step.move for step in steps]
    assert made == ["play RS", "play RD", "play GD", "play GR uno", "play G1"]


BIG = "G1 G1 G2 G2 G3 G3 G4 G4 B1 B1 B2 B2 B3 B3"
NO_HOARDING = {
    "plays rather than draw without end": (
        "draw_until_playable after_draw=keep number_finish",
        "R1 W G1 G2 | B4 B6",
        "play",
    ),
    "plays from a big hand": ("number_finish stacking=same", f"R1 {BIG} | B4 B6", "play R1"),
    "does not swap for a big hand": ("seven_swap", f"R7 R1 Y1 Y2 | {BIG}", "play R1"),
}


@pytest.mark.parametrize(("rules", "hands", "move"), NO_HOARDING.values(), ids=NO_HOARDING)
def test_under_house_rules_it(rules, hands, move):
    assert STRONG(seen(rules, hands, draw="Y9"), Random(0)).startswith(move)


def test_it_catches_a_missed_call():
    assert STRONG(seen("", "G1 | R1 G2", "0 draw, 1 play R1", draw="Y9"), Random(0)) == "catch 1"


def test_it_challenges_a_big_hand_but_not_one_that_has_just_drawn_on_the_color():
    hands = "R1 R2 G1 G2 | W4 G3 G4 G6 B7 B8 Y7"
    assert STRONG(seen("", hands, "0 play R1, 1 play W4 blue"), Random(0)) == "challenge"
    hands, moves = hands.replace("W4", "B9"), "0 play R1, 1 draw, 1 play W4 blue"
    assert STRONG(seen("", hands, moves, draw="W4"), Random(0)) == "draw"


def verdicts(honest, challenger, target):
    played = {"type": "played", "seat": target, "card": "W4", "color": "red", "left": 3}
    verdict = {"type": "challenged", "seat": challenger, "target": target, "honest": honest}
    return [played, verdict] * 6


def after_earlier_rounds(sight, earlier):
    return replace(sight, past=[*earlier, {"type": "dealt", "top": "R5"}, *sight.past])


@pytest.mark.parametrize(("honest", "move"), [(True, "draw"), (False, "challenge")])
def test_it_learns_over_a_match_who_bluffs(honest, move):
    sight = seen("", "R1 R2 G1 G2 | W4 G3 G4 B7", "0 play R1, 1 play W4 blue")
    assert STRONG(after_earlier_rounds(sight, verdicts(honest, 0, 1)), Random(0)) == move


def test_it_learns_over_a_match_who_challenges():
    challenges = verdicts(False, challenger=1, target=0)
    took = [challenges[0], {"type": "drew", "seat": 1, "count": 4, "reason": "penalty"}] * 6
    assert Habits(took, 1).challenge_rate < 0.1 < 0.8 < Habits(challenges, 1).challenge_rate


def test_it_does_not_bluff_someone_who_always_challenges():
    sight = seen("", "W4 R1 G2 G3 B4 | B1 B2")
    wary = after_earlier_rounds(sight, verdicts(False, challenger=1, target=0))
    assert STRONG(wary, Random(0)) == "play R1"


def test_it_beats_random_two_times_in_three():
    strong, _random = simulate(UNO, rules_of(), [STRONG, UNO.bots["random"]], 200, "duel").wins
    # Equal bots would win 100, with a standard deviation of 7.
    assert strong > 125
