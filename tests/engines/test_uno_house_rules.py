"""Each ruling of docs/uno-house-rules.md on playing a round. It starts on a red 5, with seat 0."""

import pytest

from game.engines.core import Refused, in_turn
from tests.engines.uno_table import UNO, follow, opening, row, rules_of, summary, table

# fmt: off
SEVERAL = {
    "each set and top card is offered once, if one card fits": row(
        "multi_play", "R1 G1 G1 B2 Y2 | G3",
        legal="0 draw, 0 play G1 G1 R1, 0 play G1 R1, 0 play G1 R1 G1, 0 play R1, 0 play R1 G1"),
    "the last card named sets the color": row(
        "multi_play", "R1 G1 B1 G2 G3 | G4", "0 play R1 B1",
        hands="G1 G2 G3 | G4", top="B1", color="blue", turn=1),
    "symbols and wild cards go one at a time": row(
        "multi_play", "RS RS G1 | G3", legal="0 draw, 0 play RS"),
    "playing down to one card needs the call": row(
        "multi_play", "R1 G1 G2 | B3", "0 play R1 G1", legal="0 uno, 1 catch 0, 1 draw"),
    "the call can go with the cards": row(
        "multi_play", "R1 G1 G2 | B3", "0 play R1 G1 uno", legal="1 draw"),
    "several last cards go out": row(
        "multi_play number_finish", "R1 G1 | B3", "0 play R1 G1", round_winner=0, scores=[3, 0]),
    "several 7s swap once": row(
        "multi_play seven_swap", "R7 G7 G1 | B3 | B4 B5", "0 play R7 G7 2",
        hands="B4 B5 | B3 | G1"),
    "7s need a seat unless they are the last cards": row(
        "multi_play seven_swap", "R7 G7 | B3",
        legal="0 draw, 0 play G7 R7, 0 play R7 1, 0 play R7 G7"),
    "several 0s rotate once": row(
        "multi_play zero_rotate", "R0 G0 G1 | B3 | B4", "0 play R0 G0", hands="B4 | G1 | B3"),
    "several last 0s just win": row(
        "multi_play zero_rotate", "R0 G0 | B3", "0 play R0 G0", hands=" | B3", round_winner=0),
    "a drawn card goes alone": row(
        "multi_play", "G1 | B3", "0 draw", {"draw": "R1"}, legal="0 pass, 0 play R1"),
    "a jump is one twin of the top card": row(
        "multi_play jump_in", "R1 G1 B8 B9 | B3 | R1 G1", "0 play R1 G1",
        legal="1 draw, 2 play G1"),
}

DEFLECTING = {
    "a Reverse sends the cards back": row(
        "deflect", "RD G1 G2 | RR G3 G4 | G5", "0 play RD, 1 play RR",
        turn=0, direction=-1, pending=2),
    "a Skip passes them on, and skips nobody": row(
        "deflect", "RD G1 G2 | RS G3 G4 | G5", "0 play RD, 1 play RS, 2 draw",
        hands="G1 G2 | G3 G4 | G5 Y1 Y2", turn=0, pending=0),
    "between two players a Reverse sends them to the other": row(
        "deflect", "RD G1 G2 | RR G3 G4", "0 play RD, 1 play RR", turn=0, pending=2),
    "only a card that fits deflects, and a +2 needs stacking": row(
        "deflect", "RD G1 G2 | RS GS GR GD", "0 play RD", legal="1 draw, 1 play RS"),
    "a deflection is answered by color or by symbol": row(
        "deflect", "RD G1 G2 | RS G3 G4 | GS RR GR", "0 play RD, 1 play RS",
        legal="2 draw, 2 play GS, 2 play RR"),
    "a +4 is deflected in its named color, or challenged": row(
        "deflect", "W4 G1 G2 | BR RR", "0 play W4 blue", legal="1 challenge, 1 draw, 1 play BR"),
    "a free +4 waits to be deflected": row(
        "deflect wild4=free", "W4 G1 G2 | BR", "0 play W4 blue", pending=4, turn=1),
    "a deflected +4 can't be challenged": row(
        "deflect", "W4 R1 G2 | BS G3 G4 | G5", "0 play W4 blue, 1 play BS", legal="2 draw"),
    "a stack goes on from the +2 under two deflections": row(
        "deflect stacking=same", "RD RS G1 G2 | RR GD G3 G4",
        "0 play RD, 1 play RR, 0 play RS, 1 play GD", pending=4, turn=0),
    "a +2 on a deflected +4 needs the color now in play": row(
        "deflect stacking=any", "W4 BD GD | BS G3 G4 | GS G5 G6",
        "0 play W4 blue, 1 play BS, 2 play GS", legal="0 draw, 0 play GD"),
    "a +4 stacked on a deflection can be challenged": row(
        "deflect stacking=up", "RD W4 R1 | RR G3 G4",
        "0 play RD, 1 play RR, 0 play W4 blue uno, 1 challenge",
        hands="R1 Y1 Y2 Y3 Y4 Y6 Y8 | G3 G4", turn=1),
    "a twin deflects again from the jumper's seat": row(
        "deflect jump_in", "RD G1 G2 | RR G3 G4 | RR G5 G6 | G7", "0 play RD, 1 play RR, 2 play RR",
        turn=3, direction=1, pending=2),
    "a last card deflects, and the cards are taken at once": row(
        "deflect", "RD RS G1 | RR | G5", "0 play RD, 1 play RR",
        hands="G1 RS Y1 Y2 |  | G5", round_winner=1),
    "an opening +2 can't be deflected": row(
        "deflect", "RR | G2", "", opening("RD Y1 Y2", 1), hands="RR Y1 Y2 | G2", turn=1),
    "with nothing owed a Skip still skips": row(
        "deflect", "RS G1 G2 | G3 | G4", "0 play RS", turn=2),
}

DRAWING = {
    "there is no draw while a card fits": row("must_play", "R1 G2 | G3", legal="0 play R1"),
    "with none, there is": row("must_play", "G2 | G3", legal="0 draw"),
    "owed cards can be taken in place of an answer": row(
        "must_play stacking=same deflect", "RD G1 G2 | GD RS", "0 play RD",
        legal="1 draw, 1 play GD, 1 play RS"),
    "a barred last card doesn't stop a draw": row(
        "must_play number_finish", "RS | G3", legal="0 draw"),
    "a drawn card may still be kept": row(
        "must_play", "G2 | G3", "0 draw", {"draw": "R1"}, legal="0 pass, 0 play R1"),
    "a catch costs the chosen number of cards": row(
        "call_penalty=4", "R1 G1 | G3", "0 play R1, 1 catch 0", hands="G1 Y1 Y2 Y3 Y4 | G3"),
    "so does a call that is charged by itself": row(
        "call_penalty=1 uno_call=auto", "R1 G1 | R3 G3 G4", "0 play R1, 1 play R3",
        hands="G1 Y1 | G3 G4"),
    "a wrong challenge still costs two more": row(
        "call_penalty=5", "W4 G1 G2 | G3", "0 play W4 blue, 1 challenge", draw_count=6),
    "cards go under the pile until a number opens": row(
        "number_start", "G1 | G2", "0 draw", opening("RS W GD B3", 1),
        top="B3", hands="G1 RS | G2"),
    "with no number left the round opens as usual": row(
        "number_start", "G1 | G2 | G3", "", opening("W4 RS W", 2), top="RS", turn=1),
}

HAND_LIMIT = {
    "the limit itself is safe": row("hand_limit=2", "G1 | G2 | G3", "0 draw", out=[]),
    "one more is out, and the cards go under the pile": row(
        "hand_limit=2", "G1 G2 | G3 | G4", "0 draw", hands=" | G3 | G4", out=[0], draw_count=14),
    "a card that fits doesn't save you": row(
        "hand_limit=2", "G1 G2 | G3 | G4", "0 draw", {"draw": "R1"}, out=[0], legal="1 draw"),
    "a long draw stops at the limit": row(
        "hand_limit=2 draw_until_playable", "G1 | G3", "0 draw", out=[0], scores=[0, 4]),
    "the last side left wins, and scores the cards handed in": row(
        "hand_limit=2", "RD G1 | G3", "0 play RD", round_winner=0, scores=[6, 0], legal=""),
    "a big hand that was dealt or swapped is safe until it draws": row(
        "hand_limit=2 seven_swap", "R7 G1 G2 G3 | G4", "0 play R7 1 uno", out=[]),
    "an opening +2 knocks nobody out": row(
        "hand_limit=1", "G1 | G2", "", opening("RD Y1 Y2", 1), out=[], turn=1),
    "nor does a +2 that ends the round": row(
        "hand_limit=1", "RD | G2", "0 play RD", hands=" | G2 Y1 Y2", out=[]),
    "what you owe lapses if a missed call knocks you out": row(
        "hand_limit=2 uno_call=auto deflect", "RD G1 | RR G3 G4 | G5", "0 play RD, 1 play RR",
        out=[0], pending=0, turn=2),
    "a bluffer who is out takes nothing": row(
        "hand_limit=2", "W4 R1 | G3 | G4", "0 play W4 blue, 1 catch 0, 1 challenge",
        hands=" | G3 | G4", turn=1, pending=0),
    "of two who go over at once, the later wins": row(
        "hand_limit=1 uno_call=auto", "R1 G1 | G3", "0 play R1, 1 draw", out=[0], round_winner=1),
    "a partner plays on and wins for both": row(
        "hand_limit=1 partners", "G1 | R2 R3 G3 | R4 | G5", "0 draw, 1 play R2, 2 play R4",
        scores=[11, 0, 11, 0], places=[1, 2, 1, 2]),
}

SEATS_THAT_ARE_OUT = {
    "play passes over them": row(
        "play_on", "R1 G1 G2 | | G3", "0 play R1", {"finished": [1]}, legal="2 draw"),
    "a Skip and a +2 reach the next with cards": row(
        "play_on", "RS G1 G2 | | G3 | RD G4 G5", "0 play RS, 3 play RD", {"finished": [1]},
        hands="G1 G2 Y1 Y2 |  | G3 | G4 G5", turn=2),
    "a Reverse skips when two are left": row(
        "elimination", "RR G1 G2 | | G3", "0 play RR", {"eliminated": [1]}, turn=0),
    "a 7 can't name them": row(
        "play_on seven_swap", "R7 G1 | | G3", "", {"finished": [1]}, legal="0 draw, 0 play R7 2"),
    "a 0 moves hands among the others": row(
        "play_on zero_rotate", "R0 G1 | | G2 | G3", "0 play R0", {"finished": [1], "direction": -1},
        hands="G2 |  | G3 | G1"),
    "they catch nobody": row(
        "play_on", "R1 G1 | | G3", "0 play R1", {"finished": [1]},
        legal="0 uno, 2 catch 0, 2 draw"),
    "a last Skip acts on those who play on": row("play_on", "RS | G1 | G2", "0 play RS", turn=2),
    "a last Reverse turns play around, and skips nobody": row(
        "play_on", "RR | G1 | G2", "0 play RR", turn=2, direction=-1),
    "a last +4 is taken at once": row(
        "play_on stacking=same", "W4 | W4 | G2", "0 play W4 blue",
        hands=" | W4 Y1 Y2 Y3 Y4 | G2", turn=2, pending=0),
    "a last card can be jumped": row(
        "play_on jump_in", "R1 | G1 | G2 | R1", "0 play R1, 3 play R1", finished=[0, 3], turn=1),
    "a partner leaves the round with whoever goes out": row(
        "play_on partners", "R1 | G1 | G2 | G3 G4 | G5 | G6", "0 play R1",
        hands=" | G1 | G2 |  | G5 | G6", draw_count=14, turn=1),
}
# fmt: on

CASES = SEVERAL | DEFLECTING | DRAWING | HAND_LIMIT | SEATS_THAT_ARE_OUT


@pytest.mark.parametrize(("rules", "hands", "moves", "setup", "expect"), CASES.values(), ids=CASES)
def test_ruling(rules, hands, moves, setup, expect):
    position = summary(table(rules, hands, moves, **setup))
    assert {key: position[key] for key in expect} == expect


def test_the_cards_under_the_top_one_have_one_spelling():
    assert UNO.spell("PLAY y7 b7  r7 g7 2 UNO") == "play B7 R7 Y7 G7 2 uno"


def test_a_drawn_card_takes_no_others_with_it():
    with pytest.raises(Refused, match="only play the card you drew"):
        table("multi_play", "G1 | B3", "0 draw, 0 play G1 R1", draw="R1")


def test_all_eight_of_a_number_make_one_play_for_each_set_and_top_card():
    state = table("multi_play", "R1 R1 G1 G1 B1 B1 Y1 Y1 | G3", discard="W", color="red", draw="")
    # Of the 4 * 2 * 27 sets with a top card, 3 * 2 * 9 have no red card.
    assert len(UNO.legal(state, 0)) == 216 - 54


# fmt: off
EVENTS = {
    "several cards": ("multi_play", "R1 G1 G2 G3 | G4", "", "0 play R1 G1", [
        {"type": "played", "seat": 0, "card": "G1", "color": None, "jumped": False, "left": 2,
         "cards": ["R1", "G1"]}]),
    "a deflection": ("deflect", "RD G1 G2 | RR G3 G4 | G5", "0 play RD", "1 play RR", [
        {"type": "deflected", "seat": 1, "target": 0, "count": 2, "back": True},
        {"type": "pending", "seat": 0, "count": 2}]),
    "a knock-out": ("hand_limit=1", "G1 | G2 | G3", "", "0 draw", [
        {"type": "knocked_out", "seat": 0, "count": 2}]),
    "a pair's place": ("play_on partners", "R1 | G1 | G2 | G3 | G4 | G5", "", "0 play R1", [
        {"type": "finished", "seat": 0, "place": 1}, {"type": "returned", "seat": 3, "count": 1}]),
    "an elimination": ("elimination", "R1 | G2", "", "0 play R1", [
        {"type": "eliminated", "seat": 1}, {"type": "match_over", "winners": [0]}]),
}
# fmt: on


@pytest.mark.parametrize(("rules", "hands", "moves", "last", "told"), EVENTS.values(), ids=EVENTS)
def test_everyone_is_told_of(rules, hands, moves, last, told):
    _state, events = follow(table(rules, hands, moves), last)
    assert [event.seen_by(None) for event in events[-len(told) :]] == told


def test_gentle_deals_five_with_no_calls_or_challenges():
    rules = rules_of() | UNO.presets["gentle"].rules
    assert rules == rules_of("hand_size=5 uno_call=off wild4=free")


def test_one_device_offers_every_rule_but_jump_in():
    offered = {option.key for option in in_turn(UNO).options}
    assert {option.key for option in UNO.options} - offered == {"jump_in"}
