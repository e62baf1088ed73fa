"""A refused move says why, in a player's words. The last move of each row is the refused one."""

import pytest

from game.engines.core import Refused
from tests.engines.uno_table import table

# fmt: off
REFUSALS = {
    "It's not your turn.": ("", "G1 | R1", "1 play R1"),
    "It's not your turn. To jump in, you need the very same card.": (
        "jump_in", "R1 G1 G2 | G3 | G1", "0 play R1, 2 play G1"),
    "There is no seat 2 at this table.": ("", "G1 | G2", "2 draw"),
    "The round is over.": ("", "R1 | G2", "0 play R1, 1 draw"),
    "You don't have that card.": ("", "G1 | R1", "0 play R1"),
    "Needs red or a 5.": ("", "G1 | G2", "0 play G1"),
    "Needs red or an 8.": ("", "R8 G1 | G2", "0 play R8, 1 play G2"),
    "Needs red or a Skip.": ("", "RS G1 | G2", "0 play RS, 0 play G1"),
    "Needs blue.": ("", "W G1 | G2", "0 play W blue, 1 play G2"),
    "Name a color for your wild card.": ("", "W G1 | G2", "0 play W"),
    "Only a wild card lets you name a color.": ("", "R1 G1 | G2", "0 play R1 blue"),
    "There is no color to name right now.": ("", "G1 | G2", "0 color blue"),
    "Pick another player to swap hands with.": ("seven_swap", "R7 G1 | G2", "0 play R7 0"),
    "This play doesn't swap hands.": ("seven_swap", "R7 | G2", "0 play R7 1"),
    "Your last card has to be a number.": ("number_finish", "RS | G2", "0 play RS"),
    "You can't play a +4 while you hold a red card.": (
        "wild4=strict", "W4 R1 | G2", "0 play W4 blue"),
    "Play a card or draw one first.": ("", "G1 | G2", "0 pass"),
    "You have already drawn this turn.": ("", "R1 G1 | G2", "0 play R1, 1 draw, 1 draw"),
    "After drawing, you can only play the card you drew.": (
        "", "R1 G1 | R2", "0 play R1, 1 draw, 1 play R2"),
    "You have to play the card you drew.": (
        "after_draw=force", "R1 G1 | G2", "0 play R1, 1 draw, 1 pass"),
    "You can't pass while you owe 4 cards.": ("", "W4 G1 | G2", "0 play W4 blue, 1 pass"),
    "Draw 4 cards, or challenge the +4.": ("", "W4 G1 | B2", "0 play W4 blue, 1 play B2"),
    "You have to draw 2 cards.": ("jump_in", "RD G1 | GD", "0 play RD, 1 play GD"),
    "Answer with a +2, or draw 2 cards.": ("stacking=same", "RD G1 | R2", "0 play RD, 1 play R2"),
    "Answer with a +2 or a +4, or draw 2 cards.": (
        "stacking=up", "RD G1 | R2", "0 play RD, 1 play R2"),
    "Answer with a +4, or draw 4 cards.": (
        "stacking=up", "W4 G1 | BD", "0 play W4 blue, 1 play BD"),
    "Answer with a +4 or a blue +2, or draw 4 cards.": (
        "stacking=any", "W4 G1 | GD", "0 play W4 blue, 1 play GD"),
    "There are no challenges at this table.": ("wild4=free", "G1 | G2", "0 challenge"),
    "You can only challenge a +4 that was just played on you.": ("", "G1 | G2", "0 challenge"),
    "Nobody has to call UNO at this table.": ("uno_call=off", "R1 G1 | G2", "0 play R1, 0 uno"),
    "You have already called UNO.": ("", "R1 G1 | G2", "0 play R1 uno, 0 uno"),
    "Call UNO as you play down to one card, or right after.": ("", "R1 G1 | G2", "0 uno"),
    "You can't catch yourself.": ("", "R1 G1 | G2", "0 play R1, 0 catch 0"),
    "You can't catch your partner.": ("partners", "R1 G1 | G2 | G3 | G4", "0 play R1, 2 catch 0"),
    "Too late: they have called UNO.": ("", "R1 G1 | G2", "0 play R1, 0 uno, 1 catch 0"),
    "That player can't be caught right now.": ("", "R1 G1 | G2", "0 play R1, 1 catch 0, 1 catch 0"),
    "You don't have all of those cards.": ("multi_play", "R1 G1 | G2", "0 play R1 R1"),
    "Only cards of one number can be played together.": (
        "multi_play", "RS GS | G2", "0 play RS GS"),
    "Needs red or a 1.": ("multi_play", "R1 G1 | G2 B2", "0 play R1, 1 play G2 B2"),
    "You can only jump in with one card.": (
        "multi_play jump_in", "R1 G2 | G3 | R1 G1", "0 play R1, 2 play G1 R1"),
    "Answer with a Reverse or Skip that fits, or draw 2 cards.": (
        "deflect", "RD G1 | GS", "0 play RD, 1 play GS"),
    "Answer with a +2, or draw 2 cards. A Reverse or Skip that fits also works.": (
        "deflect stacking=same", "RD R1 G1 | RS G2", "0 play RD, 1 play RS, 0 play R1"),
    "Cards that were sent back or passed on can't be challenged.": (
        "deflect", "W4 R1 | BS G2 | G3", "0 play W4 blue, 1 play BS, 2 challenge"),
    "You can't draw while you hold a card that you can play.": ("must_play", "W | G2", "0 draw"),
    "You hold a card that you can play, so you have to play.": ("must_play", "W | G2", "0 pass"),
    "You are out of this round.": ("play_on", "R1 | R2 G2 | G3", "0 play R1, 1 play R2, 0 catch 1"),
    "This match has no time limit.": ("", "R1 | G2", "time"),
    "The match is over.": ("time_limit=5", "R1 | G2", "time, time"),
}
# fmt: on

ON_ANOTHER_TABLE = {
    "Name a color first.": ("0 draw", {"discard": "W"}),
    "There are no cards left to draw.": ("0 draw", {"draw": ""}),
    "There is nothing left to draw, so you have to play.": ("0 pass", {"draw": ""}),
}


def reason(rules, hands, moves, **setup):
    table(rules, hands, moves.rpartition(",")[0], **setup)
    with pytest.raises(Refused) as refusal:
        table(rules, hands, moves, **setup)
    return refusal.value.text


@pytest.mark.parametrize("words", REFUSALS)
def test_a_refusal_says_why(words):
    assert str(reason(*REFUSALS[words])) == words


@pytest.mark.parametrize("words", ON_ANOTHER_TABLE)
def test_a_refusal_that_depends_on_the_piles_says_why(words):
    move, setup = ON_ANOTHER_TABLE[words]
    assert str(reason("", "R1 G1 | G2", move, **setup)) == words


def test_a_color_inside_a_refusal_is_translated_with_it():
    chinese = {"Needs %(color)s or a %(number)s.": "需要%(color)s或 %(number)s。", "red": "红色"}
    assert reason("", "G1 | G2", "0 play G1").render(chinese.get) == "需要红色或 5。"
