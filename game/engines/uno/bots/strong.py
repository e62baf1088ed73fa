"""The bot that counts cards, looks through its turn and weighs where each line would leave it."""

from game.engines.core import Choice, Features, Sight, Thinker, Weights
from game.engines.core.weighing import read_weights

from . import seats
from .counting import Count
from .judging import Judge
from .lines import Turn
from .simple import call_or_catch


def _choices(sight: Sight, _weights: Weights) -> list[Choice]:
    if aside := call_or_catch(sight):
        return [Choice([aside], {})]
    if sight.legal[0] in ("draw", "pass") and len(sight.legal) == 1:
        return [Choice(sight.legal, {})]
    count = Count(sight)
    judge = Judge(sight, count)
    choices = [Choice(line.moves, judge.features(line)) for line in Turn(sight, count).lines()]
    if "challenge" in sight.legal:
        taking = next(choice for choice in choices if choice.moves == ("draw",))
        choices.append(Choice(["challenge"], judge.challenging(taking.features)))
    return choices


def _situation(sight: Sight) -> Features:
    """What matters shifts as the bot nears the end of its hand, and as a rival does."""
    table, sizes = "duel" if seats.is_duel(sight) else "table", sight.view["hand_sizes"]
    return {
        table: 1.0,
        f"{table}_closing": 1 / sizes[sight.seat],
        f"{table}_pressed": 1 / min(sizes[seat] for seat in seats.rivals(sight)),
    }


strong_bot = Thinker(_choices, _situation, read_weights(__package__))
