"""Reading back what a table's bots have missed."""

from game.engines.core import REMEMBERED_MOVES, Memory, load_events, remember
from game.models import Match


def read_into(memory: Memory, match: Match, numbers: range) -> None:
    """Note these moves, as far back as a memory goes. If the read fails, none is noted."""
    game, wanted = match.engine, numbers[-REMEMBERED_MOVES:]
    rows = match.moves.filter(number__gte=wanted.start, number__lt=wanted.stop)
    for state, events in list(rows.values_list("state", "events")):
        remember(game, memory, game.load(match.rules, match.seed, state), load_events(events))
