"""The vocabulary that every engine shares."""

from . import fields
from .events import Event, dump_events, load_events
from .fields import is_seat_number, quoted
from .game import Bot, Game, Move, Outcome, Sight, View, places_by, remember, sight
from .memory import REMEMBERED_MOVES, Memory, Seen, this_round
from .options import Option, Preset, Rules, Value, complete_rules, default_rules
from .ruleset import Ruleset, preset_of, suggested_rules
from .shuffle import by_lot, shuffled
from .text import Refused, Text, gettext_noop
from .turn_taking import in_turn
from .weighing import Choice, Features, Thinker, Weigh, read_weights

__all__ = [
    "REMEMBERED_MOVES",
    "Bot",
    "Choice",
    "Event",
    "Features",
    "Game",
    "Memory",
    "Move",
    "Option",
    "Outcome",
    "Preset",
    "Refused",
    "Rules",
    "Ruleset",
    "Seen",
    "Sight",
    "Text",
    "Thinker",
    "Value",
    "View",
    "Weigh",
    "by_lot",
    "complete_rules",
    "default_rules",
    "dump_events",
    "fields",
    "gettext_noop",
    "in_turn",
    "is_seat_number",
    "load_events",
    "places_by",
    "preset_of",
    "quoted",
    "read_weights",
    "remember",
    "shuffled",
    "sight",
    "suggested_rules",
    "this_round",
]
