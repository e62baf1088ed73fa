"""What a run is asked to do, checked before anything is sent."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from game.engines.catalog import CATALOG, GAMES, find_among
from game.engines.core import Rules, Ruleset, complete_rules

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
        rules: Mapping[str, str] | None = None,
    ) -> Self:
        """A bad game or rule raises Refused, and any other bad value Problem."""
        site, ruleset = Site.parse(url), find_among(CATALOG, game)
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
        complete = complete_rules(ruleset.options, rules or {})
        ruleset.check(complete, players)
        asked = {key: complete[key] for key in rules or {}}
        return cls(site, ruleset, rooms, seconds, players, pause, asked)

    @property
    def is_cards(self) -> bool:
        return self.game.slug in GAMES
