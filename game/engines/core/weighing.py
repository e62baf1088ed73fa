"""Bots that remember, describe each choice by its features, and take the one that weighs most."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from random import Random
from typing import NamedTuple

from .game import Move, Sight

Features = dict[str, float]
"""Named facts about a choice. One that is left out is 0."""
Weights = Mapping[str, float]

WHIM = 0.01
"""Chance settles a tie, so that the order of the moves gives nothing away."""


class Choice(NamedTuple):
    """The moves that a bot would make in a row. With none, it lets a chance go."""

    moves: Sequence[Move]
    features: Features


def worth(features: Features, weights: Weights) -> float:
    return sum([weights.get(name, 0.0) * amount for name, amount in features.items()])


@dataclass(frozen=True)
class Thinker:
    """A `Bot` that reads `Sight.past`, so a room keeps a memory only if one of these is seated.

    `weights` has a set for each situation, and `situation` says how far each applies just now.
    """

    choices: Callable[[Sight, Weights], list[Choice]]
    situation: Callable[[Sight], Features]
    weights: Mapping[str, Weights]

    def __call__(self, sight: Sight, chance: Random) -> Move | None:
        if not sight.legal:
            return None
        weights = self.weights_for(sight)
        choices = self.choices(sight, weights)
        best = max(choices, key=lambda it: worth(it.features, weights) + WHIM * chance.random())
        return best.moves[0] if best.moves else None

    def weights_for(self, sight: Sight) -> Weights:
        blend: dict[str, float] = {}
        for situation, share in self.situation(sight).items():
            for name, weight in self.weights[situation].items():
                blend[name] = blend.get(name, 0.0) + share * weight
        return blend


def read_weights(package: str) -> dict[str, Weights]:
    """What `scripts.tune` wrote to the package's `weights.json`."""
    weights: dict[str, Weights] = json.loads(files(package).joinpath("weights.json").read_bytes())
    return weights
