"""What a run is asked to do, checked before anything is sent."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from game.engines.catalog import CATALOG, GAMES
from game.engines.core import Refused, Rules, Ruleset, complete_rules, quoted

from .problems import Problem
from .site import Site

TABLE_OF = 4
PAUSE = 0.05
"""All the tables that the default rate limits let one address seat stay within them at this."""


@dataclass(frozen=True, slots=True)
class Plan:
    """`rules` has only the options that were asked for, so the rest are the server's defaults."""

    site: Site
    game: Ruleset
    rooms: int
    seconds: float
    players: int
    pause: float
    rules: Rules

    @classmethod
    def of(
        cls,
        url: str,
        game: str,
        rooms: int,
        seconds: float,
        players: int | None = None,
        pause: float = PAUSE,
        rules: Sequence[str] = (),
    ) -> Self:
        site, ruleset = Site.parse(url), _find(game)
        if rooms < 1:
            raise Problem("--rooms must be 1 or more.")
        if not 0 < seconds < math.inf:
            raise Problem("--seconds must be more than 0.")
        if not 0 <= pause < math.inf:
            raise Problem("--pause must be 0 or more.")
        fewest, most = ruleset.min_seats, ruleset.max_seats
        if players is None:
            players = max(fewest, min(TABLE_OF, most)) if ruleset.slug in GAMES else most
        if not fewest <= players <= most:
            raise Problem(f"--players must be {fewest} to {most} for {ruleset.name}.")
        return cls(site, ruleset, rooms, seconds, players, pause, _read(rules, ruleset, players))

    @property
    def is_cards(self) -> bool:
        return self.game.slug in GAMES


def _find(name: str) -> Ruleset:
    if game := CATALOG.get(name.strip().lower()):
        return game
    raise Problem(f"There is no game {quoted(name)}. The games are {', '.join(CATALOG)}.")


def _read(changes: Sequence[str], game: Ruleset, players: int) -> Rules:
    given = {}
    for change in changes:
        key, equals, value = change.partition("=")
        if not equals:
            raise Problem(f"--rule takes KEY=VALUE, not {quoted(change)}.")
        given[key.strip().lower()] = value
    try:
        rules = complete_rules(game.options, given)
        game.check(rules, players)
    except Refused as refusal:
        raise Problem(str(refusal)) from refusal
    return {key: rules[key] for key in given}
