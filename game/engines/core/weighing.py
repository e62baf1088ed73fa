"""Bots that remember, describe each choice by its features, and take the one that weighs most."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from itertools import repeat
from operator import mul
from random import Random
from typing import NamedTuple

from .game import Move, Sight

Features = dict[str, float]
"""Named facts about a choice. One that is left out is 0."""
Weights = Mapping[str, float]
Weigh = Callable[[Features], float]

WHIM = 0.01
"""Chance settles a tie, so that the order of the moves gives nothing away."""


class Choice(NamedTuple):
    """The moves that a bot would make in a row. With none, it lets a chance go."""

    moves: Sequence[Move]
    features: Features


@dataclass(frozen=True)
class Thinker:
    """A `Bot` that reads `Sight.past`, so a room keeps a memory only if one of these is seated.

    `weights` has a set for each situation, and `situation` says how far each applies just now.
    """

    choices: Callable[[Sight, Weigh], list[Choice]]
    situation: Callable[[Sight], Features]
    weights: Mapping[str, Weights]

    def __call__(self, sight: Sight, chance: Random) -> Move | None:
        if not sight.legal:
            return None
        weigh = self.scales(sight)
        choices = self.choices(sight, weigh)
        best = choices[0]
        if len(choices) > 1:
            best = max(choices, key=lambda it: weigh(it.features) + WHIM * chance.random())
        return best.moves[0] if best.moves else None

    def scales(self, sight: Sight) -> Weigh:
        blend: dict[str, float] = {}

        def weigh(features: Features) -> float:
            # Most moves need no weighing, so the sets are blended only when one does.
            if not blend:
                for situation, share in self.situation(sight).items():
                    for name, weight in self.weights[situation].items():
                        blend[name] = blend.get(name, 0.0) + share * weight
            return float(sum(map(mul, features.values(), map(blend.get, features, repeat(0.0)))))

        return weigh


def read_weights(package: str) -> dict[str, Weights]:
    """What `scripts.tune` wrote to the package's `weights.json`."""
    weights: dict[str, Weights] = json.loads(files(package).joinpath("weights.json").read_bytes())
    return weights
