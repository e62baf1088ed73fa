"""The rules that a shared link carries, as in /games/SLUG/new?KEY=VALUE."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from django.utils.text import Truncator
from django.utils.translation import gettext

from game.engines.core import Game, Refused, Value
from game.services.errors import explain

# Chat apps add these to the links that pass through them.
TRACKING_KEYS = ("fbclid", "from", "gclid", "igsh", "isappinstalled")
TRACKING_PREFIX = "utm_"
UNKNOWN_LENGTH = 60


@dataclass(frozen=True)
class SharedRules:
    """The link's good rules, and a sentence about each thing that was left out."""

    rules: dict[str, Value]
    problems: list[str]

    @classmethod
    def of(cls, game: Game[Any], query: Mapping[str, object]) -> Self:
        options = {option.key: option for option in game.options}
        rules, problems, unknown = {}, [], []
        for typed, given in query.items():
            key = typed.strip().lower()
            if key in options:
                try:
                    rules[key] = options[key].clean(given)
                except Refused as refusal:
                    problems.append(explain(refusal))
            elif not _is_noise(key):
                unknown.append(key)
        if unknown:
            names = Truncator(", ".join(unknown)).chars(UNKNOWN_LENGTH)
            problems.append(gettext("This game has no such rule: %(names)s") % {"names": names})
        return cls(rules, problems)


def _is_noise(key: str) -> bool:
    """Nobody meant it as a rule, or it has no name that a page could show."""
    is_tracking = key in TRACKING_KEYS or key.startswith(TRACKING_PREFIX)
    return is_tracking or not (key and key.isprintable())
