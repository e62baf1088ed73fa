"""What every game tells the rooms, forms and lists, however it is played."""

from collections.abc import Mapping
from typing import Protocol

from .options import Option, Preset, Rules


class Ruleset(Protocol):
    slug: str
    name: str
    tagline: str
    min_seats: int
    max_seats: int
    options: tuple[Option, ...]
    presets: Mapping[str, Preset]

    def check(self, rules: Rules, seats: int) -> None:
        """Raise Refused if this many seats can't play by these rules."""

    def teams(self, rules: Rules, seats: int) -> list[list[int]]:
        """Which of these seats play together, even while some are still to come; often none."""


def preset_of(game: Ruleset, rules: Rules) -> str | None:
    """The key of the preset that these complete rules amount to, if there is one."""
    in_play = [option for option in game.options if option.applies(rules)]
    for key, preset in game.presets.items():
        if all(rules.get(one.key) == preset.rules.get(one.key, one.default) for one in in_play):
            return key
    return None


def suggested_rules(game: Ruleset) -> Rules:
    """The first preset, which people are offered. Programs and records start from the defaults."""
    return next(iter(game.presets.values())).rules
