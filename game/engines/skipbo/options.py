"""Skip-Bo's house rules and presets."""

from typing import Literal, NamedTuple

from game.engines.core import Option, Preset, Rules, default_rules
from game.engines.core import gettext_noop as _

AUTO_STOCK = {2: 30, 3: 30, 4: 30, 5: 20, 6: 20, 7: 10, 8: 10}

OPTIONS = (
    Option(
        "stock_size",
        "number",
        "auto",
        _("Stock size"),
        _("The cards to get rid of. Auto is 30 each, 20 from five players and 10 from seven."),
        choices={"auto": _("Auto")},
        minimum=5,
        maximum=50,
        by_seats=AUTO_STOCK,
    ),
    Option(
        "hand_size",
        "number",
        5,
        _("Hand size"),
        _("You draw up to this many cards as your turn begins."),
        minimum=3,
        maximum=10,
    ),
    Option(
        "bidirectional",
        "switch",
        False,
        _("Two-way piles"),
        _("A 12 can start a build pile too, which then runs down to 1."),
    ),
    Option(
        "first_player",
        "choice",
        "seat_order",
        _("Who starts"),
        _("The seats take turns to start a round, or the highest stock card starts it."),
        choices={"seat_order": _("In seat order"), "highest_stock": _("Highest stock card")},
    ),
    Option(
        "partners",
        "switch",
        False,
        _("Partners"),
        _("Play in equal teams, seated in alternation. A team wins when all its stocks are empty."),
    ),
    Option(
        "team_size",
        "number",
        2,
        _("Team size"),
        _("Teams of two need 4, 6 or 8 players, teams of three need 6, and teams of four need 8."),
        minimum=2,
        maximum=4,
        needs="partners",
    ),
    Option(
        "partner_stock",
        "switch",
        True,
        _("Play a partner's stock"),
        _("On your turn, you may build with the top card of a partner's stock."),
        needs="partners",
    ),
    Option(
        "partner_discards",
        "switch",
        True,
        _("Play a partner's discards"),
        _("On your turn, you may build with the top cards of a partner's discard piles."),
        needs="partners",
    ),
    Option(
        "discard_to_partner",
        "switch",
        False,
        _("Discard to a partner"),
        _("You may end your turn on one of a partner's discard piles."),
        needs="partners",
    ),
    Option(
        "target",
        "number",
        0,
        _("Target score"),
        _("The match ends when someone has this many points. Choose 0 for one round."),
        minimum=0,
        maximum=5000,
        zero=_("One round"),
    ),
)

PRESETS = {
    "recommended": Preset(
        _("Recommended"),
        _("A shorter game with fewer dead ends: stocks of 15, and piles that run up or down."),
        {
            "stock_size": 15,
            "bidirectional": True,
            "first_player": "highest_stock",
            "discard_to_partner": True,
        },
    ),
    "official": Preset(_("Official"), _("The classic rules: long stocks, and piles run up."), {}),
}

_DEFAULTS: Rules = default_rules(OPTIONS)


class HouseRules(NamedTuple):
    """A match's value for each of `OPTIONS`."""

    stock_size: int | Literal["auto"]
    hand_size: int
    bidirectional: bool
    first_player: Literal["seat_order", "highest_stock"]
    partners: bool
    team_size: int
    partner_stock: bool
    partner_discards: bool
    discard_to_partner: bool
    target: int


def house_rules(rules: Rules) -> HouseRules:
    """A match saved before an option existed plays by that option's default."""
    return HouseRules(**{**_DEFAULTS, **rules})
