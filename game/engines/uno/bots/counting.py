"""Going over a round from its deal, to work out where the cards are."""

from itertools import chain

from game.engines.core import Seen, Sight, this_round

from ..cards import CARDS, Card, Color
from .cardsets import EVERY_CARD, WILDS, CardSet, all_but, matching, of_color
from .hands import Hand
from .seats import next_in_play


class Count:
    """What the seat can tell about each hand, and which cards it has not seen.

    `earlier` is the top card and its color before the last play. `named` has the color that each
    seat last chose with a wild card, and `shunned` the color that it got away from.
    """

    def __init__(self, sight: Sight) -> None:
        view = sight.view
        self.hands = [Hand()] * len(view["hand_sizes"])
        self.named: dict[int, Color] = {}
        self.shunned: dict[int, Color | None] = {}
        self._seat = sight.seat
        self._may_play_drawn = sight.rules["after_draw"] != "keep"
        self._discards: list[Card] = []
        self._top: tuple[str, Color | None] = ("", None)
        self.earlier: tuple[str, Color | None] = self._top
        self._drawer: int | None = None
        self._timed_out: int | None = None

        for event in this_round(sight.past):
            if note := _NOTES.get(event["type"]):
                note(self, event)
        self._held(view)
        if len(self._discards) < len(view["discards"]):
            # The memory begins in mid-round.
            self._discards = [CARDS[code] for code in view["discards"]]
        if not self.earlier[0] and len(self._discards) > 1:
            self.earlier = (self._discards[-2].face, self._discards[-2].color)
        self.unseen = self._not_seen()

    def _not_seen(self) -> CardSet:
        return all_but(chain(self._discards, *(hand.known for hand in self.hands)))

    def _playable(self) -> CardSet:
        return matching(*self._top) | WILDS if self._top[1] else 0

    def _held(self, seen: Seen) -> None:
        self.hands[self._seat] = Hand(tuple([CARDS[code] for code in seen["hand"]]))
        for seat, size in enumerate(seen["hand_sizes"]):
            if self.hands[seat].size != size:
                self.hands[seat] = Hand().drawing(size)

    def _dealt(self, event: Seen) -> None:
        top = CARDS[event["top"]]
        self._discards, self._top = [top], (top.face, top.color)

    def _color(self, event: Seen) -> None:
        self._top = (self._top[0], event["color"])
        self.named[event["seat"]] = event["color"]

    def _played(self, event: Seen) -> None:
        seat, cards = event["seat"], [CARDS[code] for code in event.get("cards", [event["card"]])]
        hand, top = self.hands[seat], cards[-1]
        if self._drawer == seat:
            hand = Hand(hand.known, hand.hunches[:-1])
        else:
            for card in cards:
                hand = hand.playing(card)
        if top.is_wild:
            self.named[seat], self.shunned[seat] = event["color"], self._top[1]
        elif self.named.get(seat) == top.color:
            del self.named[seat]
        self.hands[seat] = hand
        self._discards += cards
        self.earlier, self._top = self._top, (top.face, top.color or event["color"])
        self._drawer = self._timed_out = None

    def _drew(self, event: Seen) -> None:
        seat, hand = event["seat"], self.hands[event["seat"]]
        self._drawer, hunch = None, EVERY_CARD
        self.shunned.pop(seat, None)
        if "cards" in event:
            self.hands[seat] = Hand(hand.known + tuple([CARDS[code] for code in event["cards"]]))
            return
        if event["reason"] == "turn":
            if self._timed_out != seat:
                hand = hand.lacking(self._playable())
            if self._may_play_drawn:
                # Unless it now plays or passes, what it drew doesn't fit either.
                self._drawer, hunch = seat, EVERY_CARD & ~self._playable()
        self.hands[seat], self._timed_out = hand.drawing(event["count"], hunch), None

    def _passed(self, event: Seen) -> None:
        if self._drawer == event["seat"]:
            known, hunches = self.hands[event["seat"]]
            self.hands[event["seat"]] = Hand(known, (*hunches[:-1], self._playable()))
        self._drawer = self._timed_out = None

    def _time_ran_out(self, event: Seen) -> None:
        self._timed_out = event["seat"]

    def _challenged(self, event: Seen) -> None:
        target = event["target"]
        if "hand" in event:
            shown = Hand(tuple([CARDS[code] for code in event["hand"]]))
            self.hands[target] = shown.drawing(self.hands[target].size - shown.size)
        elif event["honest"]:
            self.hands[target] = self.hands[target].lacking(of_color(self.earlier[1]))

    def _reshuffled(self, _event: Seen) -> None:
        """The cards that go back were in nobody's hand, so that much is still known."""
        seen = EVERY_CARD & ~self._not_seen()
        self.hands = [hand.lacking(seen) for hand in self.hands]
        del self._discards[:-1]

    def _swapped(self, event: Seen) -> None:
        self.hands = swapped(self.hands, event["seat"], event["target"])
        self.named, self.shunned = {}, {}

    def _rotated(self, event: Seen) -> None:
        self.hands = rotated(self.hands, event["direction"])
        self.named, self.shunned = {}, {}

    def _handed_in(self, event: Seen) -> None:
        self.hands[event["seat"]] = Hand()


_NOTES = {
    "held": Count._held,
    "dealt": Count._dealt,
    "color": Count._color,
    "played": Count._played,
    "drew": Count._drew,
    "passed": Count._passed,
    "timed_out": Count._time_ran_out,
    "challenged": Count._challenged,
    "reshuffled": Count._reshuffled,
    "swapped": Count._swapped,
    "rotated": Count._rotated,
    "returned": Count._handed_in,
    "knocked_out": Count._handed_in,
}


def swapped(hands: list[Hand], seat: int, target: int) -> list[Hand]:
    after = list(hands)
    after[seat], after[target] = hands[target], hands[seat]
    return after


def rotated(hands: list[Hand], direction: int) -> list[Hand]:
    sizes = [hand.size for hand in hands]
    return [
        hands[next_in_play(sizes, seat, -direction)] if size else Hand()
        for seat, size in enumerate(sizes)
    ]
