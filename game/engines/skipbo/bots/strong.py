"""The bot that counts cards, and weighs each whole turn together with the discard that ends it."""

from heapq import nlargest

from game.engines.core import Choice, Features, Sight, Thinker, Weigh, read_weights

from ..moves import Discard, Play
from ..options import house_rules
from ..seating import side
from .judging import Judge
from .laying import discards
from .outlook import Outlook
from .piles import card_of
from .planning import Plan, Position, draws_new_hand, plans, stock_plays

MOST_POSITIONS = 250
MOST_WAYS_TO_STOCK = 12
PLANS_FINISHED = 4
"""Only the plans that look best get their discards looked at."""


def _choices(sight: Sight, weigh: Weigh) -> list[Choice]:
    if len(sight.legal) == 1:
        return [Choice(sight.legal, {})]
    outlook = Outlook.of(sight)
    to_stock: list[tuple[Plan, Play, Position]] = []
    short: list[Plan] = []
    for plan in plans(outlook, MOST_POSITIONS):
        if to_stock and not to_stock[0][0].wilds and plan.wilds:
            break
        placings = stock_plays(outlook, plan.position)
        to_stock += [(plan, play, plan.position._replace(piles=piles)) for play, piles in placings]
        if not placings:
            short.append(plan)
    # A stock card is always worth playing, unless it costs wilds.
    if to_stock and not to_stock[0][0].wilds:
        short = []
    if len(to_stock) == 1 and not short:
        plan, play, _after = to_stock[0]
        return [Choice(_moves((*plan.plays, play)), {})]
    judge = Judge(sight, outlook)
    choices = [
        Choice(_moves((*plan.plays, play)), judge.turning_up(after, plan.wilds))
        for plan, play, after in to_stock[:MOST_WAYS_TO_STOCK]
    ]
    return choices + _short_of_stock(judge, outlook, short, weigh)


def _short_of_stock(
    judge: Judge, outlook: Outlook, short: list[Plan], weigh: Weigh
) -> list[Choice]:
    choices, stops = [], []
    for plan in short:
        if draws_new_hand(outlook, plan):
            choices.append(Choice(_moves(plan.plays), judge.drawing(plan.position)))
        elif plan.position.hand:
            stops.append((plan, judge.stopping(plan.position)))
        elif plan.plays:
            choices.append(Choice(_moves(plan.plays), judge.stopping(plan.position)))
    for plan, features in nlargest(PLANS_FINISHED, stops, key=lambda it: weigh(it[1])):
        moves = _moves(plan.plays)
        for number, onto, more in discards(outlook, plan.position):
            choices.append(Choice((*moves, str(Discard(card_of(number), onto))), features | more))
    return choices


def _moves(plays: tuple[Play, ...]) -> tuple[str, ...]:
    return tuple(map(str, plays))


def _situation(sight: Sight) -> Features:
    """What matters shifts as the bot's side, or the next, nears the end of its stock."""
    rules = house_rules(sight.rules)
    sizes: list[int] = sight.view["stock_sizes"]

    def left(seat: int) -> int:
        return max(1, sum(sizes[ally] for ally in side(rules, len(sizes), seat % len(sizes))))

    return {
        "any": 1.0,
        "closing": 1 / left(sight.seat),
        "pressed": 1 / left(sight.seat + 1),
        "two_way": rules.bidirectional,
        "crowd": len(sizes) > 2,
    }


strong_bot = Thinker(_choices, _situation, read_weights(__package__))
