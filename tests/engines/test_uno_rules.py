"""The corners of UNO that the cases leave out. Play starts on a red 5, with seat 0 on turn."""

import pytest

from game.engines.core import Refused
from tests.engines.uno_table import UNO, opening, row, rules_of, summary, table


def four_colors(move):
    return ", ".join(f"{move} {color}" for color in ("blue", "green", "red", "yellow"))


# fmt: off
RULES = {
    "an opening Reverse starts with the dealer of two seats too": row(
        "", "G1 | G2", "", opening("RR Y1", 1), turn=1, direction=-1),
    "an opening +2 can't be stacked or jumped": row(
        "stacking=any jump_in", "RD | G2 | RD", "", opening("GD Y1 Y2 Y3", 2),
        hands="RD Y1 Y2 | G2 | RD", pending=0, legal="1 draw, 1 play G2"),
    "an opening 0 moves no hands and can't be jumped": row(
        "zero_rotate jump_in", "G1 | G2", "", opening("R0 Y1", 1), hands="G1 | G2", legal="0 draw"),
    "an opening Wild allows only a color": row(
        "", "W | G2", "", opening("W Y1", 1), color=None, legal=four_colors("0 color")),
    "opening +4s go under the pile": row(
        "", "G1 | G2", "0 draw, 1 draw", opening("W4 W4 R5 Y1", 1), hands="G1 Y1 | G2 W4"),
    "color, number and symbol match": row(
        "", "RS G5 GS | B1", legal="0 draw, 0 play G5, 0 play RS"),
    "a Skip acts once": row("", "RS G1 G2 | G3 | G4", "0 play RS, 2 draw", turn=0),
    "Reverse turns play around": row("", "RR G1 G2 | G3 | G4", "0 play RR", turn=2, direction=-1),

    "a +4 just drawn is judged on the whole hand": row(
        "", "R1 G1 | G3", "0 draw, 0 play W4 blue, 1 challenge", {"draw": "W4 Y1 Y2 Y3 Y4"},
        hands="G1 R1 Y1 Y2 Y3 Y4 | G3", turn=1),
    "cards from a catch don't make an honest +4 a bluff": row(
        "", "W4 G1 | G3", "0 play W4 blue, 1 catch 0, 1 challenge", {"draw": "R1 R2 Y1"},
        hands="G1 R1 R2 | G3 R5 Y1", turn=0),
    "a free +4 is taken at once": row(
        "wild4=free", "W4 R1 R2 | G3 | G4", "0 play W4 blue",
        hands="R1 R2 | G3 Y1 Y2 Y3 Y4 | G4", turn=2, pending=0),
    "a strict bluff just drawn ends the turn": row(
        "wild4=strict", "R1 | G3", "0 draw", {"draw": "W4"}, turn=1),
    "a strict bluff is no answer to a stack": row(
        "wild4=strict stacking=up", "RD G1 G2 | W4 R3", "0 play RD", legal="1 draw"),
    "a bluffer takes the whole stack": row(
        "stacking=up", "RD G1 G2 | W4 R3 | G4", "0 play RD, 1 play W4 blue uno, 2 challenge",
        hands="G1 G2 | R3 Y1 Y2 Y3 Y4 Y6 Y8 | G4", turn=2, color="blue"),
    "a wrong challenger takes the stack and two more": row(
        "stacking=up", "RD G1 G2 | W4 G3 | G4", "0 play RD, 1 play W4 blue uno, 2 challenge",
        hands="G1 G2 | G3 | B1 G4 Y1 Y2 Y3 Y4 Y6 Y8 Y9", turn=0),
    "a +2 on a +4 can't be challenged": row(
        "stacking=any", "W4 R1 R2 | BD G3 G4", "0 play W4 blue, 1 play BD",
        pending=6, legal="0 draw"),
    "under up a +2 doesn't answer a +4": row(
        "stacking=up wild4=free", "W4 G1 G2 | BD G3", "0 play W4 blue", legal="1 draw"),

    "an early call is ignored": row(
        "", "RS R1 G1 | G3", "0 play RS uno, 0 play R1", legal="0 uno, 1 catch 0, 1 draw"),
    "cards taken at once leave the player exposed": row(
        "", "RD G1 | G3 | G4", "0 play RD", legal="0 uno, 1 catch 0, 2 catch 0, 2 draw"),
    "a catch leaves the turn and the pending cards": row(
        "", "W4 G1 | G3 | G4", "0 play W4 blue, 2 catch 0",
        pending=4, legal="1 challenge, 1 draw"),
    "with calls off nobody is exposed": row(
        "uno_call=off", "R1 G1 | G3", "0 play R1", legal="1 draw"),
    "auto charges before the next seat draws": row(
        "uno_call=auto", "R1 G1 | G3", "0 play R1, 1 draw", hands="G1 Y1 Y2 | G3 Y3"),
    "auto doesn't charge for the player's own next move": row(
        "uno_call=auto", "RS R1 | G3", "0 play RS, 0 play R1", round_winner=0),
    "auto charges before a swap takes the hand": row(
        "uno_call=auto seven_swap", "R1 G1 | R7 B8 B9", "0 play R1, 1 play R7 0",
        hands="B8 B9 | G1 Y1 Y2"),
    "a draw finds nothing once auto has taken the last cards": row(
        "uno_call=auto", "R1 G1 | G3", "0 play R1, 1 draw", {"draw": "Y1"},
        hands="G1 R5 Y1 | G3", turn=0),
    "partners can't catch each other": row(
        "partners", "R1 G1 | G3 | G4 | G6", "0 play R1",
        legal="0 uno, 1 catch 0, 1 draw, 3 catch 0"),

    "the discards stay put until a card is needed": row(
        "", "G1 | G3", "0 draw", {"draw": "Y1", "discard": "B1 B2 R5"}, draw_count=0),
    "with nothing to draw a playable card must be played": row(
        "", "R1 G1 | G3", "", {"draw": ""}, legal="0 play R1"),
    "a last +4 is taken with no challenge": row(
        "", "W4 | G3", "0 play W4 blue", scores=[13, 0], pending=0, turn=None, legal=""),
    "a target of 0 is one round, even for no points": row(
        "target=0", "R1 | G0", "0 play R1", scores=[0, 0], winners=[0]),
    "low goes on until someone reaches the target": row(
        "scoring=low", "R1 | W", "0 play R1", {"scores": [0, 449]}, scores=[0, 499], winners=[]),
    "a tie for lowest shares the win": row(
        "scoring=low target=50", "R1 | W | G0", "0 play R1", winners=[0, 2]),
    "under low the losing partners add both hands": row(
        "scoring=low partners target=0", "R1 | G2 | W | GS", "0 play R1",
        scores=[0, 22, 0, 22], winners=[0, 2]),

    "a 7 offers every other seat": row(
        "seven_swap", "R7 G1 | G3 | G4", legal="0 draw, 0 play R7 1, 0 play R7 2"),
    "swapping for one card needs a call": row(
        "seven_swap", "R7 G1 G2 | G3", "0 play R7 1", legal="0 uno, 1 catch 0, 1 draw"),
    "being handed one card needs no call": row(
        "seven_swap", "R7 G1 | G3 G4", "0 play R7 1", legal="1 draw"),
    "a 0 moves hands up the seats": row(
        "zero_rotate", "R0 G1 G2 | G3 | G4 G6", "0 play R0", hands="G4 G6 | G1 G2 | G3"),
    "a last 0 wins and moves nothing": row(
        "zero_rotate", "R0 | G3", "0 play R0", hands=" | G3", round_winner=0),

    "a player may jump on their own card": row(
        "jump_in", "R1 R1 G1 | G3", "0 play R1", legal="0 play R1, 1 draw"),
    "a draw closes the chance to jump": row(
        "jump_in", "R9 G1 G2 | G3 | G4 | R9", "0 play R9, 1 draw", legal="2 draw"),
    "a catch leaves the chance to jump": row(
        "jump_in", "R9 G1 | G3 | R9", "0 play R9, 1 catch 0", legal="1 draw, 2 play R9"),
    "wild cards never jump": row(
        "jump_in", "W G1 G2 | G3 | W", "0 play W blue", legal="1 draw"),
    "a twin Reverse flips the direction back": row(
        "jump_in", "RR G1 G2 | RR G3 G4 | G6 | G7", "0 play RR, 1 play RR", direction=1, turn=2),
    "a twin Skip skips from the jumper's seat": row(
        "jump_in", "RS G1 G2 | RS G3 G4 | G6 | G7", "0 play RS, 1 play RS", turn=3),
    "without stacking only the twin answers a +2": row(
        "jump_in", "RD G1 G2 | RD GD", "0 play RD", pending=2, legal="1 draw, 1 play RD"),
    "a twin +2 adds to a stack": row(
        "jump_in stacking=same", "RD G1 G2 | G3 | RD G4 G6", "0 play RD, 2 play RD",
        pending=4, turn=0),

    "drawing until playable stops when the cards run out": row(
        "draw_until_playable", "G1 | G3", "0 draw", {"draw": "Y1 Y2"},
        hands="G1 Y1 Y2 | G3", turn=1),
    "drawing until playable goes past a strict bluff": row(
        "draw_until_playable wild4=strict", "R1 | G3", "0 draw", {"draw": "W4 R2 Y1"},
        legal="0 pass, 0 play R2"),
    "drawing until playable and keeping ends the turn": row(
        "draw_until_playable after_draw=keep", "G1 | G3", "0 draw", {"draw": "Y1 R2 Y2"},
        hands="G1 R2 Y1 | G3", turn=1),
    "force doesn't compel a bluff that can be challenged": row(
        "after_draw=force", "R1 | G3", "0 draw", {"draw": "W4"},
        legal=f"0 pass, {four_colors('0 play W4')}"),
    "force compels a free +4": row(
        "after_draw=force wild4=free", "R1 | G3", "0 draw", {"draw": "W4"},
        legal=four_colors("0 play W4")),
    "a sole +2 neither answers nor jumps under number finish": row(
        "number_finish stacking=same jump_in", "RD G1 G2 | GD | RD", "0 play RD", legal="1 draw"),
    "a barred last card passes when nothing can be drawn": row(
        "number_finish", "W | G3", "", {"draw": ""}, legal="0 pass"),
}
# fmt: on


@pytest.mark.parametrize(("rules", "hands", "moves", "setup", "expect"), RULES.values(), ids=RULES)
def test_rule(rules, hands, moves, setup, expect):
    position = summary(table(rules, hands, moves, **setup))
    assert {key: position[key] for key in expect} == expect


def test_the_deck_is_the_classic_108():
    suits = [color + face for color in "RYGB" for face in "0" + "123456789SRD" * 2]
    state, _events = UNO.start(rules_of(), 4, "deck")
    assert UNO.cards(state) == sorted(suits + ["W", "W4"] * 4)


@pytest.mark.parametrize(("seats", "most"), [(4, 25), (5, 20), (7, 14), (10, 10)])
def test_a_deal_must_leave_eight_cards(seats, most):
    UNO.check(rules_of(f"hand_size={most}"), seats)
    with pytest.raises(Refused, match=f"Deal {100 // (seats + 1)} or fewer|2 to 10"):
        UNO.check(rules_of(f"hand_size={most}"), seats + 1)


def test_any_seat_may_deal_first():
    dealers = {UNO.view(UNO.start(rules_of(), 3, str(n))[0], None)["dealer"] for n in range(30)}
    assert dealers == {0, 1, 2}


def test_the_next_round_moves_the_deal_up_and_keeps_the_scores():
    ended = table("", "R1 | G3 | G4", "0 play R1", dealer=2, direction=-1)
    view = UNO.view(UNO.next_round(ended)[0], None)
    assert (view["round"], view["dealer"], view["scores"]) == (2, 0, [7, 0, 0])
    assert min(view["hand_sizes"]) == 7
