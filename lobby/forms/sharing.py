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
        for key, given in query.items():
            if key in options:
                try:
                    rules[key] = options[key].clean(given)
                except Refused as refusal:
                    problems.append(explain(refusal))
            elif key not in TRACKING_KEYS and not key.startswith(TRACKING_PREFIX):
                unknown.append(key)
        if unknown:
            names = Truncator(", ".join(unknown)).chars(UNKNOWN_LENGTH)
            problems.append(gettext("This game has no such rule: %(names)s") % {"names": names})
        return cls(rules, problems)
