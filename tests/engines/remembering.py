"""What a seat has seen after some moves, for tests of the bots that remember."""

from dataclasses import replace

from game.engines.core import Memory, remember, sight
from tests.engines.notation import follow_line


def seen_after(game, rules, state, moves, seat):
    """`moves` are lines with commas between them. The seat's sight has its past, on turn or not."""
    memory = Memory()
    remember(game, memory, state, [])
    for line in filter(None, moves.split(",")):
        state, events = follow_line(game, state, line)
        remember(game, memory, state, events)
    return replace(sight(game, rules, state, seat), past=memory.of(seat))
