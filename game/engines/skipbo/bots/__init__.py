"""Computer players. Each picks from what its seat has seen, and from nothing else."""

from collections.abc import Mapping
from random import Random

from game.engines.core import Bot, Move, Sight

from ..moves import Play, parse_move
from .discarding import best_discard
from .outlook import Outlook
from .planning import best_play
from .strong import strong_bot


def random_bot(sight: Sight, chance: Random) -> Move | None:
    """Plays any card that it can, and discards only when there is none."""
    plays = [action for action in map(parse_move, sight.legal) if isinstance(action, Play)]
    if not plays:
        return chance.choice(sight.legal) if sight.legal else None
    source = chance.choice(list(dict.fromkeys(play.source for play in plays)))
    return str(chance.choice([play for play in plays if play.source == source]))


def normal_bot(sight: Sight, chance: Random) -> Move | None:
    """Plans the rest of its turn, and makes that plan's first move."""
    if len(sight.legal) <= 1:
        return next(iter(sight.legal), None)
    outlook = Outlook.of(sight)
    return str(best_play(outlook) or best_discard(outlook, chance))


LEVELS: Mapping[str, Bot] = {"random": random_bot, "normal": normal_bot, "strong": strong_bot}
