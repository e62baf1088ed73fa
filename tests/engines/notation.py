"""Rules and moves as short text, for any game's tests."""

from game.engines.core import complete_rules
from game.engines.records import TIME


def rules_from(game, changes=""):
    """From text such as "stacking=same jump_in", where a bare key is switched on."""
    pairs = (change.partition("=") for change in changes.split())
    return complete_rules(game.options, {key: value or True for key, _, value in pairs})


def follow_line(game, state, line):
    if line.strip() == TIME:
        return game.call_time(state)
    seat, move = line.split(maxsplit=1)
    return game.apply(state, int(seat), move)


def after_moves(game, state, moves):
    """`moves` are lines with commas between them: "0 draw, 1 pass"."""
    for line in filter(None, moves.split(",")):
        state, _events = follow_line(game, state, line)
    return state
