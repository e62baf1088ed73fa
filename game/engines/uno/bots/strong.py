"""The bot that counts cards, looks through its turn and weighs where each line would leave it."""

from game.engines.core import Choice, Features, Move, Sight, Thinker, Weigh, read_weights

from ..options import house_rules
from . import seats
from .counting import Count
from .judging import Judge
from .lines import Turn, is_plain
from .simple import call_or_catch, legal_plays, with_call

TACTICAL = (
    "seven_swap",
    "zero_rotate",
    "multi_play",
    "deflect",
    "draw_until_playable",
    "number_finish",
)
"""With stacking, the house rules that change what a card is worth."""


def _choices(sight: Sight, _weigh: Weigh) -> list[Choice]:
    if aside := call_or_catch(sight):
        return [Choice([aside], {})]
    if obvious := _obvious(sight):
        return [Choice([obvious], {})]
    count = Count(sight)
    judge = Judge(sight, count)
    choices = [Choice(line.moves, judge.features(line)) for line in Turn(sight, count).lines()]
    if "challenge" in sight.legal:
        taking = next(choice for choice in choices if choice.moves == ("draw",))
        choices.append(Choice(["challenge"], judge.challenging(taking.features)))
    return choices


def _obvious(sight: Sight) -> Move | None:
    """Most moves need no thought."""
    match legal_plays(sight):
        case [] if len(sight.legal) == 1:
            return sight.legal[0]
        case [play] if not sight.view["pending"] and is_plain(house_rules(sight.rules), play):
            return with_call(sight, play)
    return None


def _situation(sight: Sight) -> Features:
    """What matters shifts as the bot nears the end of its hand, and as a rival does."""
    table, sizes = "duel" if seats.is_duel(sight) else "table", sight.view["hand_sizes"]
    is_changed = sight.rules.get("stacking", "off") != "off" or any(map(sight.rules.get, TACTICAL))
    return {
        table: 1.0,
        "house": is_changed,
        f"{table}_closing": 1 / sizes[sight.seat],
        f"{table}_pressed": 1 / min(sizes[seat] for seat in seats.rivals(sight)),
    }


strong_bot = Thinker(_choices, _situation, read_weights(__package__))
