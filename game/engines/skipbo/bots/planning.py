"""Looking through the plays that a turn allows, as far as the first card that is still unseen."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from ..moves import Play, Source
from ..state import replaced, without
from .odds import threat
from .outlook import Outlook
from .piles import ANY, Pile, card_of, fits

MOST_POSITIONS = 200
"""A hand of wilds has a vast number of plays. Those that spend the fewest are tried first."""

# What things are worth to a plan that reaches no stock card. Only their proportions matter.
NEW_HAND = 9.0
HAND_CARD = 1.0
DISCARD_CARD = 0.4
WILD_SPENT = -6.0
RIVAL_SET_UP = -10.0
IDLE_NEW_HAND = -1000.0
"""With no stock left to reach, new hands could only keep the turn going for ever."""


class Position(NamedTuple):
    """Midway through a turn. `heights` are those of the discard piles in the outlook."""

    piles: tuple[Pile, ...]
    hand: tuple[int, ...]
    heights: tuple[int, ...]


class Plan(NamedTuple):
    """Plans sort by the wilds that they spend, and then shortest first."""

    wilds: int
    order: int
    position: Position
    worth: float
    plays: tuple[Play, ...]

    @property
    def first(self) -> Play | None:
        return self.plays[0] if self.plays else None


def best_play(outlook: Outlook) -> Play | None:
    """The first play toward a stock card, or else of the best plan. None means to discard now."""
    best, most = None, float("-inf")
    for plan in plans(outlook):
        if stock_play := _stock_play(outlook, plan.position):
            return plan.first or stock_play
        worth = _worth_of_stopping(outlook, plan)
        if worth > most:
            best, most = plan.first, worth
    return best


def plans(outlook: Outlook, most: int = MOST_POSITIONS) -> Iterator[Plan]:
    """None goes on past a new hand, or past the moment when a stock card fits."""
    start = Position(outlook.piles, outlook.hand, tuple(map(len, outlook.discards.values())))
    order = count()
    queue, seen = [Plan(0, next(order), start, 0.0, ())], set()
    for _position in range(most):
        if not queue:
            return
        plan = heappop(queue)
        yield plan
        if draws_new_hand(outlook, plan) or stock_plays(outlook, plan.position):
            continue
        for play, number, after in _steps(outlook, plan.position):
            # The build piles are alike but for their place.
            key = (*sorted(after.piles), after.hand, after.heights)
            if key not in seen:
                seen.add(key)
                gain = HAND_CARD if isinstance(play.source, str) else DISCARD_CARD
                worth = plan.worth + (WILD_SPENT if number == ANY else gain)
                wilds = plan.wilds + (number == ANY)
                heappush(queue, Plan(wilds, next(order), after, worth, (*plan.plays, play)))


def draws_new_hand(outlook: Outlook, plan: Plan) -> bool:
    return bool(plan.first and not plan.position.hand and outlook.cards_to_draw)


def _worth_of_stopping(outlook: Outlook, plan: Plan) -> float:
    if not (plan.first or outlook.hand):
        # With an empty hand there is nothing to discard, and a play is compulsory.
        return float("-inf")
    worth = plan.worth + RIVAL_SET_UP * threat(outlook, plan.position.piles)
    if not draws_new_hand(outlook, plan):
        return worth
    return worth + (NEW_HAND if outlook.stocks else IDLE_NEW_HAND)


def _stock_play(outlook: Outlook, position: Position) -> Play | None:
    """The one that helps the rivals least, if a stock card fits now."""
    plays = stock_plays(outlook, position)
    return min(plays, key=lambda option: threat(outlook, option[1]))[0] if plays else None


def stock_plays(outlook: Outlook, position: Position) -> list[tuple[Play, tuple[Pile, ...]]]:
    """Each with the build piles after it."""
    return [
        placing
        for stock, top in outlook.stocks.items()
        for placing in _placings(outlook, position.piles, stock, top)
    ]


def _steps(outlook: Outlook, position: Position) -> Iterator[tuple[Play, int, Position]]:
    """Each play from the hand or a discard pile, with its card and the position after it."""
    piles, hand, heights = position
    for number in dict.fromkeys(hand):
        for play, grown in _placings(outlook, piles, card_of(number), number):
            yield play, number, Position(grown, without(hand, number), heights)
    for at, (source, cards) in enumerate(outlook.discards.items()):
        if heights[at]:
            number = cards[heights[at] - 1]
            for play, grown in _placings(outlook, piles, source, number):
                yield play, number, Position(grown, hand, replaced(heights, at, heights[at] - 1))


def _placings(
    outlook: Outlook, piles: tuple[Pile, ...], source: Source, number: int
) -> list[tuple[Play, tuple[Pile, ...]]]:
    places = fits(piles, outlook.rules.bidirectional).get(number, ())
    return [(Play(source, place, way), grown) for place, way, grown in places]
