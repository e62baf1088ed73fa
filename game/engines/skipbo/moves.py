"""Move notation: from text, and back to its one standard spelling."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from game.engines.core import Refused, quoted
from game.engines.core import gettext_noop as _

from .builds import BUILD_PILES
from .cards import Card, parse_card
from .state import DISCARD_PILES

Way = Literal["up", "down"]


class Stock(NamedTuple):
    seat: int

    def __str__(self) -> str:
        return f"s{self.seat}"


class DiscardPile(NamedTuple):
    seat: int
    pile: int

    def __str__(self) -> str:
        return f"d{self.seat}.{self.pile}"


Source = Card | Stock | DiscardPile
"""A bare card is one from the hand."""


class Play(NamedTuple):
    source: Source
    pile: int
    way: Way | None = None

    def __str__(self) -> str:
        move = f"play {self.source} b{self.pile}"
        return f"{move} {self.way}" if self.way else move


class Discard(NamedTuple):
    card: Card
    onto: DiscardPile

    def __str__(self) -> str:
        return f"discard {self.card} {self.onto}"


Action = Play | Discard | Literal["pass"]


@lru_cache(maxsize=4096)
def parse_move(text: str) -> Action:
    """Letter case and extra spaces don't matter."""
    match text.lower().split():
        case ["pass"]:
            return "pass"
        case ["play", source, pile]:
            return Play(_source(source), _build_pile(pile))
        case ["play", source, pile, "up" | "down" as way]:
            return Play(_source(source), _build_pile(pile), "up" if way == "up" else "down")
        case ["discard", source, pile]:
            return _discard(_source(source), pile)
    raise Refused(
        _("%(move)s is not a move. Moves are written like %(examples)s."),
        move=quoted(text),
        examples="play 7 b2, play s0 b2, play d0.3 b2, play W b1 down, discard 7 d0.1, pass",
    )


def _source(word: str) -> Source:
    if found := re.fullmatch(r"s([0-9]{1,3})", word):
        return Stock(int(found[1]))
    return _discard_pile(word) if word.startswith("d") else parse_card(word)


def _build_pile(word: str) -> int:
    if found := re.fullmatch(rf"b([0-{BUILD_PILES - 1}])", word):
        return int(found[1])
    raise Refused(_("There is no build pile %(pile)s. They are b0 to b3."), pile=quoted(word))


def _discard_pile(word: str) -> DiscardPile:
    if found := re.fullmatch(rf"d([0-9]{{1,3}})\.([0-{DISCARD_PILES - 1}])", word):
        return DiscardPile(int(found[1]), int(found[2]))
    raise Refused(
        _("There is no discard pile %(pile)s. Those of seat 0 are d0.0 to d0.3."), pile=quoted(word)
    )


def _discard(source: Source, pile: str) -> Discard:
    if not isinstance(source, str):
        raise Refused(_("Only a card from your hand can be discarded."))
    return Discard(source, _discard_pile(pile))
