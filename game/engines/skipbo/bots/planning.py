"""Looking through the plays that a turn allows, as far as the first card that is still unseen."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from ..cards import HIGHEST
from ..moves import DiscardPile, Play, Source, Stock, Way
from ..state import replaced, without
from .odds import threat
from .outlook import ANY, Outlook, Pile, card_of, steps

MOST_POSITIONS = 300
"""A hand of wilds has a vast number of plays. Those that spend the fewest are tried first."""

# What things are worth to a plan. Only their proportions matter.
STOCK_CARD = 100.0
NEW_HAND = 9.0
WILD_SPENT = -6.0
HAND_CARD = 1.0
DISCARD_CARD = 0.4
RIVAL_SET_UP = -10.0


class Position(NamedTuple):
    """Midway through a turn. `heights` are those of the discard piles in the outlook."""

    piles: tuple[Pile, ...]
    hand: tuple[int, ...]
    heights: tuple[int, ...]


class Step(NamedTuple):
    play: Play
    after: Position
    worth: float
    is_wild: bool


def best_play(outlook: Outlook) -> Play | None:
    """The first play of the best plan, or None if that is to discard now."""
    plans = _plans(outlook)
    return max(plans, key=lambda plan: plan[0])[1]


def _plans(outlook: Outlook) -> Iterator[tuple[float, Play | None]]:
    """The worth and first play of each way to end the turn, reach a stock or draw a new hand."""
    start = Position(outlook.piles, outlook.hand, tuple(map(len, outlook.discards.values())))
    order = count()
    queue: list[tuple[int, int, Position, float, Play | None]] = [
        (0, next(order), start, 0.0, None)
    ]
    seen = set()
    fewest_to_stock = len(outlook.hand) + sum(start.heights)
    if start.hand:
        yield _worth_of_stopping(outlook, start), None
    for _position in range(MOST_POSITIONS):
        if not queue or queue[0][0] > fewest_to_stock:
            return
        wilds, _order, position, worth, first = heappop(queue)
        for play, after, gain, is_wild in _steps(outlook, position):
            total, opening = worth + gain, first or play
            if isinstance(play.source, Stock):
                fewest_to_stock = min(fewest_to_stock, wilds)
                yield total + _worth_of_stopping(outlook, after), opening
                continue
            # The build piles are alike but for their place.
            key = (tuple(sorted(after.piles)), after.hand, after.heights)
            if key in seen:
                continue
            seen.add(key)
            if position.hand and not after.hand and outlook.cards_to_draw:
                # With no stock left to reach, new hands could only keep the turn going for ever.
                if outlook.stocks:
                    yield total + NEW_HAND + _worth_of_stopping(outlook, after), opening
                continue
            if after.hand or outlook.stocks or not start.hand:
                yield total + _worth_of_stopping(outlook, after), opening
                heappush(queue, (wilds + is_wild, next(order), after, total, opening))


def _worth_of_stopping(outlook: Outlook, position: Position) -> float:
    return RIVAL_SET_UP * sum(
        threat(rival, position.piles, outlook.rules.bidirectional) / place
        for place, rival in enumerate(outlook.rivals, start=1)
    )


def _steps(outlook: Outlook, position: Position) -> Iterator[Step]:
    piles, hand, heights = position
    sources: list[tuple[Source, int, int]] = [(it, top, 0) for it, top in outlook.stocks.items()]
    sources += [(card_of(number), number, 0) for number in dict.fromkeys(hand)]
    for at, (source, cards) in enumerate(outlook.discards.items()):
        if heights[at]:
            sources.append((source, cards[heights[at] - 1], at))
    for pile in dict.fromkeys(piles):
        place = piles.index(pile)
        choices = steps(pile, outlook.rules.bidirectional)
        for needed, grown in choices:
            for source, number, at in sources:
                if number not in (needed, ANY):
                    continue
                is_wild = number == ANY
                way: Way | None = None
                if is_wild and len(choices) > 1:
                    way = "down" if needed == HIGHEST else "up"
                after = position._replace(piles=replaced(piles, place, grown))
                if isinstance(source, Stock):
                    worth = STOCK_CARD
                elif isinstance(source, DiscardPile):
                    after = after._replace(heights=replaced(heights, at, heights[at] - 1))
                    worth = WILD_SPENT if is_wild else DISCARD_CARD
                else:
                    after = after._replace(hand=without(hand, number))
                    worth = WILD_SPENT if is_wild else HAND_CARD
                yield Step(Play(source, place, way), after, worth, is_wild)
