"""How each bot plays."""

from collections import Counter
from random import Random

import pytest

from game.engines.core import sight
from game.engines.simulation import simulate
from tests.engines.uno_table import UNO, rules_of, table


def picks(level, rules, hands, moves="", seat=0, **setup):
    """How often the bot makes each move, in 400 tries, or a few for the bot that thinks."""
    seen = sight(UNO, rules_of(rules), table(rules, hands, moves, **setup), seat)
    chance = Random(0)
    return Counter(UNO.bots[level](seen, chance) for _ in range(5 if level == "strong" else 400))


def test_random_picks_evenly_among_its_cards_and_not_among_their_colors():
    made = picks("random", "", "R1 W G1 | G2")
    wilds = {f"play W {color}" for color in ("red", "yellow", "green", "blue")}
    assert set(made) == {"play R1", *wilds}
    assert 160 < made["play R1"] < 240


def test_random_names_any_color_on_an_opening_wild():
    assert len(picks("random", "", "G1 G2 | G3", discard="W")) == 4


def test_random_never_challenges():
    assert set(picks("random", "", "W4 R1 R2 R3 R4 | G2", "0 play W4 blue", seat=1)) == {"draw"}


ANY_BOT = {
    "calls with its last card but one": ("", "R1 G1 | G2", "", "play R1 uno"),
    "calls when a swap leaves it one card": ("seven_swap", "R7 G1 G3 | G2", "", "play R7 1 uno"),
    "calls when a 0 leaves it one card": ("zero_rotate", "R0 G1 G3 | G2", "", "play R0 uno"),
    "calls late for a seat it took over": ("", "R1 G1 | G2", "0 play R1", "uno"),
    "draws when it can't play": ("", "G1 | G2", "", "draw"),
    "plays a card it drew": ("", "G1 G3 | G2", "0 draw", "play Y5"),
    "jumps in": ("jump_in", "R1 R1 G3 G4 | G2", "0 play R1", "play R1"),
    "plays when it may not draw": ("must_play", "R1 G1 G3 | G2", "", "play R1"),
}


@pytest.mark.parametrize("level", UNO.bots)
@pytest.mark.parametrize(("rules", "hands", "moves", "move"), ANY_BOT.values(), ids=ANY_BOT)
def test_every_bot(level, rules, hands, moves, move):
    assert set(picks(level, rules, hands, moves, draw="Y5")) == {move}


NORMAL = {
    "keeps its wild card": ("", "R1 W G1 | G2 G3 G4", "", "play R1"),
    "names its long color": ("", "W G1 G2 B1 | G3", "", "play W green"),
    "moves to its long color": ("", "R1 G5 G1 G2 | G3", "", "play G5"),
    "hits a player who is about to go out": ("", "R9 RD G1 | G2 | G3", "", "play RD"),
    "swaps for the smallest hand": ("seven_swap", "R7 G1 G2 | B1 B2 B3 | B4 B6", "", "play R7 2"),
    "catches a missed call": ("", "G1 | R1 G2", "0 draw, 1 play R1", "catch 1"),
}


@pytest.mark.parametrize(("rules", "hands", "moves", "move"), NORMAL.values(), ids=NORMAL)
def test_normal(rules, hands, moves, move):
    assert set(picks("normal", rules, hands, moves, draw="Y9")) == {move}


SENSIBLE = {
    "sheds every card of a number": ("multi_play", "R1 R1 G2 | B3 B4", "", 0, "play R1 R1 uno"),
    "sends a penalty back": ("deflect", "RD Y1 Y2 | RR G1 G2 | B3 B4", "0 play RD", 1, "play RR"),
    "stacks": ("stacking=same", "RD Y1 Y2 | GD G1 G2 | B3 B4", "0 play RD", 1, "play GD"),
    "swaps with a rival, not its partner": (
        "partners seven_swap",
        "R7 G1 G2 G3 G4 | B1 B2 | B3 | Y1 Y2 Y3 Y4",
        "",
        0,
        "play R7 1",
    ),
    "hits the next seat that is still in": (
        "play_on",
        "R9 RD G1 G3 | R1 | G2 R2 | B1 B3 B4",
        "0 draw, 1 play R1, 2 play R2 uno, 3 draw",
        0,
        "play RD",
    ),
}


@pytest.mark.parametrize("level", ["normal", "strong"])
@pytest.mark.parametrize(
    ("rules", "hands", "moves", "seat", "move"), SENSIBLE.values(), ids=SENSIBLE
)
def test_under_house_rules(level, rules, hands, moves, seat, move):
    assert set(picks(level, rules, hands, moves, seat, draw="Y9 Y8")) == {move}


def test_normal_beats_random():
    bots = [UNO.bots["normal"], UNO.bots["random"]]
    normal, _random = simulate(UNO, rules_of(), bots, 500, "duel").wins
    # Equal bots would win 250, with a standard deviation of 11.
    assert normal > 275
