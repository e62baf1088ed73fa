"""UNO's house rules and presets."""

from typing import Literal, NamedTuple

from game.engines.core import Option, Preset, Rules
from game.engines.core import gettext_noop as _

OPTIONS = (
    Option(
        "wild4",
        "choice",
        "challenge",
        _("Bluffing with a +4"),
        _("A +4 is a bluff if you still hold a card of the color in play."),
        choices={
            "challenge": _("Can be challenged"),
            "strict": _("Not allowed"),
            "free": _("Always allowed"),
        },
    ),
    Option(
        "uno_call",
        "choice",
        "catch",
        _("Forgetting to call UNO"),
        _("What happens when you play down to one card and stay quiet."),
        choices={
            "catch": _("Two cards if caught"),
            "auto": _("Two cards, caught or not"),
            "off": _("No penalty"),
        },
        out_of_turn=("catch",),
    ),
    Option(
        "stacking",
        "choice",
        "off",
        _("Stacking"),
        _(
            "Answer a +2 or +4 with one of your own, and the next player owes them all. "
            "A +2 on a +4 needs the named color."
        ),
        choices={
            "off": _("Off"),
            "same": _("+2 on +2, +4 on +4"),
            "up": _("+2 on +2, +4 on either"),
            "any": _("Either on either"),
        },
    ),
    Option(
        "after_draw",
        "choice",
        "offer",
        _("After drawing"),
        _("What happens when the card you draw can be played."),
        choices={
            "offer": _("Play it or keep it"),
            "force": _("You must play it"),
            "keep": _("You must keep it"),
        },
    ),
    Option(
        "seven_swap",
        "switch",
        False,
        _("Sevens swap"),
        _("Play a 7 and trade hands with a player you pick."),
    ),
    Option(
        "zero_rotate",
        "switch",
        False,
        _("Zeros rotate"),
        _("Play a 0 and everyone hands their cards to the next player."),
    ),
    Option(
        "jump_in",
        "switch",
        False,
        _("Jump-in"),
        _("Hold the very card that was just played? Play it without waiting for your turn."),
        out_of_turn=(True,),
    ),
    Option(
        "draw_until_playable",
        "switch",
        False,
        _("Draw until playable"),
        _("When you draw, cards keep coming until one fits."),
    ),
    Option(
        "number_finish",
        "switch",
        False,
        _("Finish on a number"),
        _("You can't go out on a Skip, Reverse, +2 or wild card."),
    ),
    Option(
        "partners",
        "switch",
        False,
        _("Partners"),
        _("Four players in two teams. You win and score with the player opposite."),
    ),
    Option(
        "hand_size",
        "number",
        7,
        _("Cards dealt"),
        _("How many cards each player starts a round with."),
        minimum=1,
        maximum=25,
    ),
    Option(
        "scoring",
        "choice",
        "standard",
        _("Scoring"),
        _("Who gets the points for the cards left at the end of a round."),
        choices={
            "standard": _("The winner collects them"),
            "low": _("You keep your own; lowest wins"),
        },
    ),
    Option(
        "target",
        "number",
        500,
        _("Target score"),
        _("The match ends when someone has this many points. Choose 0 for one round."),
        minimum=0,
        maximum=5000,
        zero=_("One round"),
    ),
)

PRESETS = {
    "official": Preset(_("Official"), _("The classic rules, played to 500 points."), {}),
    "quick": Preset(
        _("Quick"),
        _("One round, with no challenges. Forget to call UNO and you draw two."),
        {"wild4": "free", "uno_call": "auto", "target": 0},
    ),
    "party": Preset(
        _("Party"),
        _("One wild round of stacking, hand swaps and jump-ins."),
        {"stacking": "any", "seven_swap": True, "zero_rotate": True, "jump_in": True, "target": 0},
        help_in_turn=_("One wild round of stacking and hand swaps."),
    ),
}

_DEFAULTS: Rules = {option.key: option.default for option in OPTIONS}

Stacking = Literal["off", "same", "up", "any"]


class HouseRules(NamedTuple):
    """A match's value for each of `OPTIONS`."""

    wild4: Literal["challenge", "strict", "free"]
    uno_call: Literal["catch", "auto", "off"]
    stacking: Stacking
    after_draw: Literal["offer", "force", "keep"]
    seven_swap: bool
    zero_rotate: bool
    jump_in: bool
    draw_until_playable: bool
    number_finish: bool
    partners: bool
    hand_size: int
    scoring: Literal["standard", "low"]
    target: int


def house_rules(rules: Rules) -> HouseRules:
    """A match saved before an option existed plays by that option's default."""
    return HouseRules(**{**_DEFAULTS, **rules})
