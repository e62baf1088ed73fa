"""The rules that a shared link carries, as in /games/SLUG/new?KEY=VALUE.

They are changes from the official rules, or from the link's `preset`. A link with neither opens
on the game's first preset.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext

from game.engines.core import (
    Refused,
    Rules,
    Ruleset,
    Value,
    complete_rules,
    preset_of,
    suggested_rules,
)
from game.services.errors import explain

from ..rule_words import unusual_rules

PRESET = "preset"
# Chat apps add these to the links that pass through them.
TRACKING_KEYS = ("fbclid", "from", "gclid", "igsh", "isappinstalled")
TRACKING_PREFIX = "utm_"
UNKNOWN_LENGTH = 60


@dataclass(frozen=True)
class SharedRules:
    """The link's good rules, where a form starts, its changes in words, and what was left out."""

    rules: dict[str, Value]
    start: Rules
    changes: list[str]
    problems: list[str]

    @classmethod
    def of(cls, game: Ruleset, query: Mapping[str, object]) -> Self:
        options = {option.key: option for option in game.options}
        rules, problems, unknown = {}, [], []
        preset = None
        for typed, given in query.items():
            key = typed.strip().lower()
            if key in options:
                try:
                    rules[key] = options[key].clean(given)
                except Refused as refusal:
                    problems.append(explain(refusal))
            elif key == PRESET:
                preset = game.presets.get(str(given).strip().lower())
                if preset is None:
                    known = {"names": ", ".join(game.presets)}
                    problems.append(gettext("This game's presets are: %(names)s") % known)
            elif not _is_noise(key):
                unknown.append(key)
        if unknown:
            names = Truncator(", ".join(unknown)).chars(UNKNOWN_LENGTH)
            problems.append(gettext("This game has no such rule: %(names)s") % {"names": names})
        if preset:
            rules = {**preset.rules, **rules}
        start = rules if rules or preset else suggested_rules(game)
        return cls(rules, start, unusual_rules(game, rules), problems)


def _is_noise(key: str) -> bool:
    """Nobody meant it as a rule, or it has no name that a page could show."""
    is_tracking = key in TRACKING_KEYS or key.startswith(TRACKING_PREFIX)
    return is_tracking or not (key and key.isprintable())


def link_to(game: Ruleset, changes: Rules, form: str = "new_room") -> str:
    """The form for a new room, filled in with these changes from the official rules."""
    query = {key: str(value).lower() for key, value in changes.items()}
    official = preset_of(game, complete_rules(game.options, {}))
    if not changes and official and suggested_rules(game):
        query[PRESET] = official
    return reverse(form, args=[game.slug], query=query)
