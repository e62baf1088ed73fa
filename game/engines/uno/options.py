"""UNO's house rules and presets."""

from typing import Literal, NamedTuple

from game.engines.core import Option, Preset, Rules, default_rules
from game.engines.core import gettext_noop as _
from game.engines.core.options import grouped
from game.engines.core.room_rules import SHUFFLE_SEATS, TIME_LIMIT

_PENALTIES = grouped(
    _("+2 and +4"),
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
        "deflect",
        "switch",
        False,
        _("Reverse and Skip deflect"),
        _("Answer a +2 or +4 with a Reverse that fits to send it back, or a Skip to pass it on."),
    ),
)

_CALLS = grouped(
    _("Calling UNO"),
    Option(
        "uno_call",
        "choice",
        "catch",
        _("Forgetting to call UNO"),
        _("What happens when you play down to one card and stay quiet."),
        choices={
            "catch": _("Penalty if caught"),
            "auto": _("Penalty, caught or not"),
            "off": _("No penalty"),
        },
        out_of_turn=("catch",),
    ),
    Option(
        "call_penalty",
        "number",
        2,
        _("Cards for a missed call"),
        _("How many cards you take as the penalty for not calling UNO."),
        minimum=1,
        maximum=10,
    ),
)

_DRAWING = grouped(
    _("Drawing cards"),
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
        "draw_until_playable",
        "switch",
        False,
        _("Draw until playable"),
        _("When you draw, cards keep coming until one fits."),
    ),
    Option(
        "must_play",
        "switch",
        False,
        _("Play if you can"),
        _("You can't draw while you hold a card that can be played."),
    ),
    Option(
        "hand_limit",
        "number",
        0,
        _("Hand limit"),
        _("Draw past this many cards and you are out of the round. Choose 0 for no limit."),
        maximum=50,
        zero=_("No limit"),
    ),
)

_PLAYING = grouped(
    _("Playing cards"),
    Option(
        "multi_play",
        "switch",
        False,
        _("Several of a number"),
        _("Play cards of one number together, if one of them fits. You pick which goes on top."),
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
        "number_finish",
        "switch",
        False,
        _("Finish on a number"),
        _("You can't go out on a Skip, Reverse, +2 or wild card."),
    ),
)

_TABLE = grouped(
    _("Setting up"),
    Option(
        "partners",
        "switch",
        False,
        _("Partners"),
        _("For 4, 6, 8 or 10 players. You win and score with the player opposite."),
    ),
    SHUFFLE_SEATS,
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
        "number_start",
        "switch",
        False,
        _("Start on a number"),
        _("Cards are turned up until a number opens the round."),
    ),
    Option(
        "no_hints",
        "switch",
        False,
        _("No hints"),
        _("The table doesn't show which of your cards can be played."),
    ),
)

_WINNING = grouped(
    _("Winning"),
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
    Option(
        "play_on",
        "switch",
        False,
        _("Play on for places"),
        _("The round goes on after the winner is out, for second and third place."),
    ),
    Option(
        "elimination",
        "switch",
        False,
        _("Elimination"),
        _("Each round's last player leaves, until one is left or the target is reached."),
    ),
    TIME_LIMIT,
)

OPTIONS = (*_PENALTIES, *_CALLS, *_DRAWING, *_PLAYING, *_TABLE, *_WINNING)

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
    "gentle": Preset(
        _("Gentle"),
        _("For children: five cards, no calling UNO and no challenges. Play to 500."),
        {"hand_size": 5, "uno_call": "off", "wild4": "free"},
    ),
}

_DEFAULTS: Rules = default_rules(OPTIONS)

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
    deflect: bool
    call_penalty: int
    must_play: bool
    hand_limit: int
    multi_play: bool
    shuffle_seats: bool
    number_start: bool
    no_hints: bool
    play_on: bool
    elimination: bool
    time_limit: int

    @property
    def ranks_rounds(self) -> bool:
        """Whether places in a round matter, and so settle equal totals."""
        return bool(self.play_on or self.elimination or self.hand_limit or self.time_limit)


def house_rules(rules: Rules) -> HouseRules:
    """A match saved before an option existed plays by that option's default."""
    return HouseRules(**{**_DEFAULTS, **rules})
