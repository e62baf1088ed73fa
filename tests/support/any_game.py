"""Playing whatever is in the catalog, without knowing its rules."""

from contextlib import suppress

from game.engines.core import Refused, Sight
from game.engines.sampling import random_table
from game.engines.simulation import play_round

TRIALS = 6
LONGEST_TRIAL = 300


def short_rules(game, seats, chance, *, best_of):
    """Of so many random sets of rules for this many seats, the one with the shortest matches."""
    best, fewest = None, TRIALS * LONGEST_TRIAL
    for _candidate in range(best_of):
        rules, moves = _random_rules(game, seats, chance), 0
        for _trial in range(TRIALS):
            moves += _length(game, rules, seats, min(fewest - moves, LONGEST_TRIAL), chance)
            if moves >= fewest:
                break
        if best is None or moves < fewest:
            best, fewest = rules, moves
    return best


def pick_move(game, room, state, chance):
    """A legal move that gets on with the game, or None to let a chance off turn go."""
    return _bot(game)(Sight(room["rules"], room["seat"], state["view"], state["legal"]), chance)


def _bot(game):
    return next(iter(game.bots.values()))


def _random_rules(game, seats, chance):
    """Numbers stay near their least, since they count cards to shed and points to reach."""
    while True:
        rules = dict(random_table(game, chance)[0])
        for option in game.options:
            if option.kind == "number":
                above = chance.choice([0, 2 + (option.maximum - option.minimum) // 100])
                rules[option.key] = min(option.minimum + above, option.maximum)
        with suppress(Refused):
            game.check(rules, seats)
            return rules


def _length(game, rules, seats, at_most, chance):
    state, _events = game.start(rules, seats, str(chance.random()))
    moves = 0
    while True:
        for step in play_round(game, rules, state, [_bot(game)] * seats, chance):
            state, moves = step.state, moves + 1
            if moves >= at_most:
                return moves
        if game.outcome(state):
            return moves
        state, _events = game.next_round(state)
