"""House rules that the room keeps, for any game that lists them among its options."""

from .options import Option, Rules
from .text import gettext_noop as _

SHUFFLE_SEATS = Option(
    "shuffle_seats",
    "switch",
    False,
    _("Shuffle seats"),
    _("Everyone gets a seat by lot at the start of each match. That picks partners too."),
)
TIME_LIMIT = Option(
    "time_limit",
    "number",
    0,
    _("Time limit in minutes"),
    _("When it runs out, the hands are counted and the best score wins. Choose 0 for no limit."),
    maximum=180,
    zero=_("No limit"),
)


def shuffles_seats(rules: Rules) -> bool:
    return bool(rules.get(SHUFFLE_SEATS.key))


def minutes_allowed(rules: Rules) -> int:
    """0 if the match may take as long as it likes."""
    minutes: int = rules.get(TIME_LIMIT.key, 0)
    return minutes
