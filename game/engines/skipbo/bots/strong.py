"""The bot that counts cards, and weighs each whole turn together with the discard that ends it."""

from heapq import nlargest

from game.engines.core import Choice, Features, Sight, Thinker, Weigh, read_weights

from ..moves import Discard, Play
from ..options import house_rules
from ..seating import side
from .judging import Judge
from .outlook import Outlook
from .piles import card_of
from .planning import Plan, draws_new_hand, plans, stock_plays

MOST_POSITIONS = 250
MOST_WAYS_TO_STOCK = 12
PLANS_FINISHED = 4
"""Only the plans that look best get their discards looked at."""


def _choices(sight: Sight, weigh: Weigh) -> list[Choice]:
    if len(sight.legal) == 1:
        return [Choice(sight.legal, {})]
    outlook = Outlook.of(sight)
    found = list(plans(outlook, MOST_POSITIONS))
    return _to_stock(sight, outlook, found) or _short_of_stock(sight, outlook, found, weigh)


def _to_stock(sight: Sight, outlook: Outlook, found: list[Plan]) -> list[Choice]:
    """A stock card is always worth playing. The question is what to spend on it."""
    ways = [
        ((*plan.plays, play), plan.position._replace(piles=piles))
        for plan in found
        for play, piles in stock_plays(outlook, plan.position)
    ]
    if len(ways) <= 1:
        return [Choice(_moves(plays), {}) for plays, _position in ways]
    judge = Judge(sight, outlook)
    return [Choice(_moves(plays), judge.turning_up(at)) for plays, at in ways[:MOST_WAYS_TO_STOCK]]


def _short_of_stock(
    sight: Sight, outlook: Outlook, found: list[Plan], weigh: Weigh
) -> list[Choice]:
    judge, choices, stops = Judge(sight, outlook), [], []
    for plan in found:
        if draws_new_hand(outlook, plan):
            choices.append(Choice(_moves(plan.plays), judge.drawing(plan.position)))
        elif plan.position.hand:
            stops.append((plan, judge.stopping(plan.position)))
        elif plan.plays:
            choices.append(Choice(_moves(plan.plays), judge.stopping(plan.position)))
    for plan, features in nlargest(PLANS_FINISHED, stops, key=lambda it: weigh(it[1])):
        moves = _moves(plan.plays)
        for number, onto, more in judge.discards(plan.position):
            choices.append(Choice((*moves, str(Discard(card_of(number), onto))), features | more))
    return choices


def _moves(plays: tuple[Play, ...]) -> tuple[str, ...]:
    return tuple(map(str, plays))


def _situation(sight: Sight) -> Features:
    """Blocking matters more as the next seat's side nears the end of its stock."""
    rules, sizes = house_rules(sight.rules), sight.view["stock_sizes"]
    left = sum(sizes[seat] for seat in side(rules, len(sizes), (sight.seat + 1) % len(sizes)))
    return {"any": 1.0, "pressed": 1 / max(left, 1), "two_way": float(rules.bidirectional)}


strong_bot = Thinker(_choices, _situation, read_weights(__package__))
