"""The arena as rooms and forms know it: its name, its seats and its options."""

from collections.abc import Mapping

from game.engines.core import Bot, Option, Preset, Refused, Rules
from game.engines.core import gettext_noop as _

from .constants import CONSTANTS

DEFAULTS = CONSTANTS["options"]
MOST_PLAYERS: int = DEFAULTS["max_players"]

OPTIONS = (
    Option(
        "min_players",
        "number",
        DEFAULTS["min_players"],
        _("Players to start"),
        _("The countdown begins as soon as this many are in."),
        minimum=1,
        maximum=MOST_PLAYERS,
    ),
    Option(
        "max_players",
        "number",
        MOST_PLAYERS,
        _("Most players"),
        _("Until the arena is this full, people can join in the middle of a match."),
        minimum=1,
        maximum=MOST_PLAYERS,
    ),
    Option(
        "target_score",
        "number",
        DEFAULTS["target_score"],
        _("Target score"),
        _("The first to this many points wins. Choose 0 to play until time is up."),
        maximum=5000,
        zero=_("No target"),
    ),
    Option(
        "duration_seconds",
        "number",
        DEFAULTS["duration_seconds"],
        _("Time limit in seconds"),
        _("When time is up, the top score among the living wins. Choose 0 for no limit."),
        maximum=3600,
        zero=_("No time limit"),
    ),
)

PRESETS = {
    "race": Preset(_("Race"), _("The first to 100 points wins."), {}),
    "timed": Preset(
        _("Timed"),
        _("Collect the most in three minutes, and be alive at the end."),
        {"target_score": 0, "duration_seconds": 180},
    ),
}


class Arena:
    slug = "arena"
    name = _("Arena")
    tagline = _("Collect orbs in 3D, while you fight off orcs and each other.")
    min_seats = 1
    max_seats = MOST_PLAYERS
    options: tuple[Option, ...] = OPTIONS
    presets: Mapping[str, Preset] = PRESETS
    bots: Mapping[str, Bot] = {}

    def check(self, rules: Rules, seats: int) -> None:
        """Raise Refused unless a match by these rules can start and end. People come and go."""
        if not (rules["target_score"] or rules["duration_seconds"]):
            raise Refused(_("Set a target score or a time limit, or the match would never end."))
        if rules["min_players"] > rules["max_players"]:
            raise Refused(
                _("The match can't wait for %(fewest)s players in an arena for %(most)s."),
                fewest=rules["min_players"],
                most=rules["max_players"],
            )

    def teams(self, rules: Rules, seats: int) -> list[list[int]]:
        return []


ARENA = Arena()
