"""Every game that the site offers. `GAMES` has the card games, and `CATALOG` the arena too."""

from collections.abc import Mapping
from typing import Any, TypeVar

from .arena import ARENA
from .core import Game, Refused, Ruleset, quoted
from .core import gettext_noop as _
from .skipbo import SkipBo
from .uno import Uno

GAMES: dict[str, Game[Any]] = {
    "uno": Uno(),
    "skipbo": SkipBo(),
}
CATALOG: dict[str, Ruleset] = {**GAMES, ARENA.slug: ARENA}

Kind = TypeVar("Kind", bound=Ruleset)


def find_game(name: object) -> Game[Any]:
    """The card game that a person means by `name`, or raise Refused."""
    return find_among(GAMES, name)


def find_among(games: Mapping[str, Kind], name: object) -> Kind:
    slug = name.strip().lower() if isinstance(name, str) else ""
    if slug not in games:
        raise Refused(
            _("There is no game %(name)s. The games are %(known)s."),
            name=quoted(name),
            known=", ".join(games),
        )
    return games[slug]
