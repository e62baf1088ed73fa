"""Cards and build piles as plain numbers, which a search can try by the thousand."""

from functools import lru_cache

from ..cards import HIGHEST, LOWEST, NUMBERS, WILD, Card
from ..moves import Way
from ..state import replaced

ANY = 0
"""A wild card."""
NUMBER_OF = {WILD: ANY} | {card: int(card) for card in NUMBERS}

Pile = int
"""The number that a build pile needs, negative if it runs down, or else `EMPTY`."""
EMPTY: Pile = 0

Fit = tuple[int, Way | None, tuple[Pile, ...]]
"""Where a card goes, the way that it must name, and the build piles afterward."""


def card_of(number: int) -> Card:
    return WILD if number == ANY else str(number)


@lru_cache(maxsize=2048)
def fits(piles: tuple[Pile, ...], bidirectional: bool) -> dict[int, list[Fit]]:
    """By card. Of piles that are alike, only the first is offered."""
    found: dict[int, list[Fit]] = {ANY: []}
    for pile in dict.fromkeys(piles):
        place, choices = piles.index(pile), _steps(pile, bidirectional)
        for number, after in choices:
            grown = replaced(piles, place, after)
            way: Way = "down" if number == HIGHEST else "up"
            found.setdefault(number, []).append((place, None, grown))
            found[ANY].append((place, way if len(choices) > 1 else None, grown))
    return found


@lru_cache(maxsize=1024)
def routes(pile: Pile, goal: int, bidirectional: bool) -> tuple[tuple[int, ...], ...]:
    """Each run of numbers after which the pile takes `goal`, through its completion if need be."""
    choices = _steps(pile, bidirectional)
    if goal == ANY or any(goal == number for number, _after in choices):
        return ((),)
    return tuple(
        (number, *rest) for number, after in choices for rest in routes(after, goal, bidirectional)
    )


def _steps(pile: Pile, bidirectional: bool) -> tuple[tuple[int, Pile], ...]:
    """Each number that the pile takes, with what the pile then becomes."""
    if pile == EMPTY:
        up, down = (LOWEST, LOWEST + 1), (HIGHEST, 1 - HIGHEST)
        return (up, down) if bidirectional else (up,)
    return ((abs(pile), EMPTY if pile == HIGHEST else pile + 1),)
