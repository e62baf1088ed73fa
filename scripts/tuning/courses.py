"""The tables that a bot is tuned at, and how its play there is scored."""

from collections.abc import Callable
from math import exp, log, sqrt
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from game.engines.catalog import GAMES
from game.engines.core import Game, Refused, Rules, complete_rules
from game.engines.sampling import random_table
from game.engines.skipbo.builds import Build
from game.engines.skipbo.cards import WILD
from game.engines.skipbo.state import State as SkipBoState
from game.engines.uno.cards import Cards, Face
from game.engines.uno.legality import matches
from game.engines.uno.scoring import gains
from game.engines.uno.state import State as UnoState

UNO, SKIPBO = GAMES["uno"], GAMES["skipbo"]
ENGINES = Path(__file__).parents[2] / "game" / "engines"
HOUSE_SHARE = 0.35
POINTS_TO_A_WIN = 2000
"""Winning an UNO round comes first, but a match goes by points."""


class Course(NamedTuple):
    """`unit` is the chance of winning that a weight of 1 stands for.

    `standing` describes a state for the critic, which may see hidden cards. The bot never does.
    `pinned` features keep their weights: left free, the bot would challenge just to see a hand.
    """

    game: Game[Any]
    table: Callable[[Random], tuple[Rules, list[str]]]
    standing: Callable[[Any, int], list[float]]
    reward: Callable[[Any, int], float]
    unit: float
    trace: float
    pinned: tuple[str, ...] = ()

    @property
    def file(self) -> Path:
        return ENGINES / self.game.slug / "bots" / "weights.json"


def _uno_rules(seats: int, chance: Random) -> Rules:
    """Official, or else with about a third of the options changed."""
    official = complete_rules(UNO.options, {})
    if chance.random() > HOUSE_SHARE:
        return official
    while True:
        drawn = random_table(UNO, chance)[0]
        changed = {key: value for key, value in drawn.items() if chance.random() < 0.6}
        rules = {**official, **changed, "hand_size": 7, "play_on": False}
        try:
            UNO.check(rules, seats)
        except Refused:
            continue
        return rules


def _uno_table(chance: Random) -> tuple[Rules, list[str]]:
    seats = 2 if chance.random() < 0.65 else chance.choice([3, 3, 4, 4, 4, 6])
    odds = [5, 3, 2] if seats == 2 else [1, 2, 5]
    others = chance.choices(["random", "normal", "strong"], odds, k=seats - 1)
    return _uno_rules(seats, chance), ["strong", *others]


def _uno_standing(state: UnoState, seat: int) -> list[float]:
    side = state.side(seat)
    ours = [state.hands[at] for at in side if state.hands[at]]
    theirs = [hand for at, hand in enumerate(state.hands) if hand and at not in side]

    def strength(hands: list[Cards]) -> list[float]:
        hand = min(hands, key=len, default=state.discards[-1:] * 20)
        faces, size = [card.face for card in hand], len(hand)
        wilds, fours = faces.count(Face.WILD), faces.count(Face.DRAW_FOUR)
        symbols = sum(not card.is_number for card in hand) - wilds - fours
        plays = any(matches(card, state.top, state.color) for card in hand)
        counts = [1, wilds, fours, faces.count(Face.DRAW_TWO), symbols, plays, wilds + fours > 0]
        colors = len({card.color for card in hand} - {None})
        return [log(size), size / 5, colors / 2, *counts, *(count / size for count in counts)]

    crowd = log(max(1, len(theirs)) / max(1, len(ours)))
    return [crowd, state.pending / 4, *strength(ours), *strength(theirs)]


def _uno_reward(state: UnoState, seat: int) -> float:
    points = max(gains(state)) if state.rules.scoring == "standard" else 0
    if seat in UNO.round_winners(state):
        return 1 + points / POINTS_TO_A_WIN
    return -points / POINTS_TO_A_WIN / (state.seats - 1)


def _skipbo_table(chance: Random) -> tuple[Rules, list[str]]:
    seats = chance.choice([2, 2, 2, 2, 3, 4])
    given = {"stock_size": chance.choice([12, 20]), "bidirectional": chance.random() < 0.4}
    if seats == 4 and chance.random() < 0.5:
        given |= {"partners": True, "discard_to_partner": chance.random() < 0.5, "stock_size": 7}
    others = chance.choices(["normal", "strong"], [1, 4], k=seats - 1)
    return complete_rules(SKIPBO.options, given), chance.sample(["strong", *others], seats)


def _skipbo_standing(state: SkipBoState, seat: int) -> list[float]:
    rivals = [at for at in range(state.seats) if at not in state.side(seat)]
    leader = min(rivals, key=state.stock_left)
    ours, theirs = state.stock_left(seat), state.stock_left(leader)

    def strength(at: int) -> list[float]:
        hand, piles = state.hands[at], [pile for pile in state.discards[at] if pile]
        at_hand = {*hand, *(pile[-1] for pile in piles)}
        missing = min(
            (
                _missing(build, top, at_hand)
                for top in state.stocks[at][:1]
                for build in state.builds
            ),
            default=0,
        )
        wilds, buried = hand.count(WILD), sum(map(len, piles))
        return [wilds, len(hand) / 3, len(at_hand) / 4, buried / 8, missing / 2, missing <= wilds]

    # A lead counts for more as the stocks run out.
    leads = [1, theirs - ours, *strength(seat), *strength(leader)]
    crowd = log(len(rivals) / len(state.side(seat)))
    return [1, crowd, *(3 * lead / sqrt(ours + theirs + 20) for lead in leads)]


def _missing(build: Build, top: str, at_hand: set[str]) -> int:
    """How many cards a seat lacks to bring this pile to its stock card."""
    if top == WILD:
        return 0
    step = -1 if build.down else 1
    first = build.needs(bidirectional=False)[0]
    run = [(first + step * at - 1) % 12 + 1 for at in range((int(top) - first) * step % 12)]
    return sum(str(number) not in at_hand for number in run)


def _skipbo_reward(state: SkipBoState, seat: int) -> float:
    """A wide margin counts for more than a narrow one, which takes much of the luck out."""
    rivals = [at for at in range(state.seats) if at not in state.side(seat)]
    lead = min(map(state.stock_left, rivals)) - state.stock_left(seat)
    return 1 / (1 + exp(-lead / 3))


COURSES = {
    "uno": Course(
        UNO,
        _uno_table,
        _uno_standing,
        _uno_reward,
        unit=0.006,
        trace=0.8,
        pinned=("loses_challenge",),
    ),
    "skipbo": Course(
        SKIPBO, _skipbo_table, _skipbo_standing, _skipbo_reward, unit=0.0027, trace=0.75
    ),
}
