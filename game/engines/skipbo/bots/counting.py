"""Going over a round from its deal, for the cards that are no longer on show."""

from collections import Counter
from itertools import chain

from game.engines.core import Seen, Sight, this_round

from ..builds import BUILD_PILES
from ..cards import DECK, HIGHEST, Card
from .piles import EMPTY, NUMBER_OF, Pile

_IN_DECK = Counter(DECK)


class Count:
    """`shares` has each number's share of the unseen cards, with the wilds' first.

    `left_at` has the build piles as each seat left them when it last discarded.
    """

    def __init__(self, sight: Sight) -> None:
        view = sight.view
        self.left_at: dict[int, tuple[Pile, ...]] = {}
        self._aside: list[Card] = []
        self._builds: list[list[Card]] = [[] for _place in range(BUILD_PILES)]
        self._piles = [EMPTY] * BUILD_PILES
        for event in this_round(sight.past):
            self._note(event)

        on_show = (view["hand"], *view["stocks"], *view["builds"], *chain(*view["discards"]))
        unseen = _IN_DECK - Counter(chain(self._aside, *on_show))
        total = unseen.total() or 1
        self.shares = tuple(
            unseen[card] / total for card in sorted(NUMBER_OF, key=NUMBER_OF.__getitem__)
        )

    def _note(self, event: Seen) -> None:
        match event["type"]:
            case "played":
                self._builds[event["pile"]].append(event["card"])
                value = event["value"]
                self._piles[event["pile"]] = (
                    1 - value if event["down"] else (value + 1) % (HIGHEST + 1)
                )
            case "discarded":
                self.left_at[event["seat"]] = tuple(self._piles)
            case "completed":
                self._aside += self._builds[event["pile"]]
                self._builds[event["pile"]] = []
            case "reshuffled":
                self._aside = []
