"""Bots that remember, describe each choice by its features, and take the one that weighs most."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from .game import Move, Sight

Features = dict[str, float]
"""Named facts about a choice. One that is left out is 0."""
Weights = Mapping[str, float]


class Choice(NamedTuple):
    """The moves that a bot would make in a row. With none, it lets a chance go."""

    moves: Sequence[Move]
    features: Features


def worth(features: Features, weights: Weights) -> float:
    return sum([weights.get(name, 0.0) * amount for name, amount in features.items()])


@dataclass(frozen=True)
class Thinker:
    """A `Bot` that reads `Sight.past`, so a room keeps a memory only if one of these is seated.

    `weights` has a set for each kind of table, and `kind` says which kind this one is.
    """

    choices: Callable[[Sight, Weights], list[Choice]]
    kind: Callable[[Sight], str]
    weights: Mapping[str, Weights]

    def __call__(self, sight: Sight, chance: Random) -> Move | None:
        if not sight.legal:
            return None
        weights = self.weights[self.kind(sight)]
        best = max(self.choices(sight, weights), key=lambda it: worth(it.features, weights))
        return best.moves[0] if best.moves else None
