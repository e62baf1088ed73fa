"""The fullest Skip-Bo tables that must fit on every screen."""

from itertools import islice
from random import Random

NAMES = ("Bartholomew Longname", "Cy", "梅小雨", "Eli", "Juniper-Rose", "Gus", "Hana")
RULES = {
    "stock_size": 5,
    "hand_size": 10,
    "bidirectional": True,
    "partners": True,
    "discard_to_partner": True,
}
HAND = "1 2 3 5 7 9 10 11 12 W"
# Thirty cards, with 9, 10 and 11 under the 12 on top.
DEEP_PILE = "7 8 9 10 11 12 1 2 3 4 5 6 " * 2 + "7 8 9 10 11 12"
DISCARDS = [DEEP_PILE, "3 W 5", "", "9"]
BUILDS = ["1 2 3 W", "12 11 10 9 8 7 6", "", "1 2 3 4 5 6 7 8 9 10 11"]


def crowded(seats):
    """Seat 0 is on turn with ten cards. Its stock card fits, and so does its partner's."""
    deck = [str(number) for number in range(1, 13)] * 12 + ["W"] * 18
    for card in " ".join([HAND, *DISCARDS, *BUILDS, "5 5"]).split():
        deck.remove(card)
    Random(0).shuffle(deck)
    cards = iter(deck)

    def take(count):
        return " ".join(islice(cards, count))

    others = range(1, seats)
    return {
        "hands": [HAND, *(take(2) for _ in others)],
        "stocks": [f"5 {take(9)}", *("5" if seat == seats // 2 else take(2) for seat in others)],
        "discards": [DISCARDS, *([take(5), take(2), "", take(1)] for _ in others)],
        "builds": BUILDS,
        "down": [1],
        "aside": take(2),
        "draw": take(len(deck)),
        "turn": 0,
    }
