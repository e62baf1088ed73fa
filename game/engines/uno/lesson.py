"""UNO's guided hand. At each step, the card that it teaches is the only one that fits."""

from game.engines.core import gettext_noop as _
from game.engines.core.lesson import Lesson, Step

LESSON = Lesson(
    opponents=2,
    rules={"target": 0},
    setup={
        "hands": ["R2 G7 GD B3 B8", "R9 G4 B3 Y1 Y6 R4", "R7 G1 G6 Y3 B1 YS R0"],
        "discard": "R5",
        "draw": "Y8 G9 W Y2 B5 R1 G2 Y4 B6 R8 G3 Y5 B7 R3 G5 Y7 B9 R6 G8 Y9 B2 B4",
    },
    steps=(
        Step(
            "play R2",
            say=_("Empty your hand to win. The pile shows red, so play your red card."),
            hint=_("Not that one yet. Your red 2 has the same color as the pile."),
            praise=_("That's it! The same color always fits."),
            replies=((1, "play R9"), (2, "play R7")),
        ),
        Step(
            "play G7",
            say=_("No red left? The same number fits too. Put your 7 on the 7."),
            hint=_("Nearly! The pile shows a 7, and you have a green 7."),
            praise=_("Nice! That changed the color to green."),
            replies=((1, "play G4"), (2, "play G1")),
        ),
        Step(
            "play GD",
            say=_("Action cards slow the others down. Play your green +2."),
            hint=_("Save that for later. Your +2 is the only green card you have."),
            praise=_("Ouch! The next player takes two cards and misses a turn."),
            replies=((2, "play G6"),),
        ),
        Step(
            "draw",
            say=_("You have no green and no 6. When nothing fits, draw a card."),
            hint=_("Blue doesn't fit on a green 6. Draw a card instead."),
        ),
        Step(
            "play W blue",
            say=_("Lucky! A Wild fits on anything, and you pick the color. Blue suits your hand."),
            hint=_("Play the Wild and pick blue, so that your other cards will fit."),
            praise=_("Good choice. Now the color is blue."),
            replies=((1, "play B3"), (2, "play Y3")),
        ),
        Step(
            "play B3 uno",
            say=_("This play leaves you one card, so call UNO. Then put your 3 on the 3."),
            hint=_("Call UNO, then play the 3. If you forget, you can be caught and take two."),
            praise=_("UNO! Now nobody can catch you."),
            replies=((1, "draw"), (2, "play B1")),
        ),
        Step(
            "play B8",
            say=_("Your last card fits. Play it to go out!"),
            hint=_("No need to draw. Your blue 8 wins the round."),
            praise=_("You went out first, so you score the cards that the others hold."),
        ),
    ),
)
