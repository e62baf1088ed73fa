"""Skip-Bo's guided hand. The words name no pile, since the page lets any empty one stand in."""

from game.engines.core import gettext_noop as _
from game.engines.core.lesson import Lesson, Step

LESSON = Lesson(
    opponents=1,
    rules={"target": 0},
    setup={
        "hands": ["1 2 5 6 W", "4 8 9 10 11"],
        "stocks": ["3 2", "7 5 9"],
        "draw": "12 4 9 9 10 1 8 3 11 6 W 2 7 5 12 4 10 1 6 8",
        "turn": 0,
    },
    steps=(
        Step(
            "play 1 b0",
            say=_("To win, empty your stock: the pile edged in gold. Build piles start with a 1."),
            hint=_("Not that one yet. Your 1 can start any of the four build piles."),
        ),
        Step(
            "play 2 b0",
            say=_("Piles count up from 1 to 12. Play as many cards as you like: add the 2."),
            hint=_("Nearly! Put the 2 from your hand on top of the 1."),
        ),
        Step(
            "play s0 b0",
            say=_("The pile needs a 3, and your stock shows one. Stock cards win the game!"),
            hint=_("Play a stock card whenever you can. Put the 3 on top of the 2."),
        ),
        Step(
            "play W b0",
            say=_("One stock card to go! You have no 4, but a Wild stands for any number."),
            hint=_("The Wild is the card with the lantern. Put it on the 3, as a 4."),
        ),
        Step(
            "play 5 b0",
            say=_("The Wild counts as a 4 now, so your 5 fits. Keep building."),
            hint=_("Nearly! The 5 goes on top of the Wild."),
        ),
        Step(
            "play 6 b0",
            say=_("Play your whole hand, and you draw five more and go on. The 6 does it."),
            hint=_("Don't stop now. Put your last card on the 5 to get a new hand."),
        ),
        Step(
            "discard 12 d0.0",
            say=_("Five new cards, but none fits. End your turn by discarding one: the 12."),
            hint=_("Any card would do, but save the 12 on one of your discard piles."),
            praise=_("It waits there for you. The build piles are shared: watch this one grow."),
            replies=(
                (1, "play s1 b0"),
                (1, "play 8 b0"),
                (1, "play 9 b0"),
                (1, "play 10 b0"),
                (1, "play 11 b0"),
                (1, "discard 4 d1.0"),
            ),
        ),
        Step(
            "play d0.0 b0",
            say=_("Each turn refills your hand. Your top discards can be played too: use the 12!"),
            hint=_("That can wait. First put the 12 from your discard pile on the 11."),
        ),
        Step(
            "play 1 b0",
            say=_("A pile that reaches 12 is set aside. Your stock shows a 2, so start a new one."),
            hint=_("Your stock's 2 needs a 1 to go on. Put yours on any empty build pile."),
        ),
        Step(
            "play s0 b0",
            say=_("Your last stock card fits. Play it to win!"),
            hint=_("Don't end your turn. The 2 on your stock wins the round."),
            praise=_("Your stock is empty, so you win. The cards in your hand don't count."),
        ),
    ),
)
