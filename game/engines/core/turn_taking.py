"""A game as people can play it on one device, where only the seat on turn sees its cards."""

from copy import copy
from dataclasses import replace

from .game import Game, State
from .options import Option, Preset


def in_turn(game: Game[State]) -> Game[State]:
    """The same game, but its options and presets offer nothing that is done out of turn."""
    barred = {option.key: option.out_of_turn for option in game.options}

    def narrow(preset: Preset) -> Preset:
        rules = {key: value for key, value in preset.rules.items() if value not in barred[key]}
        return replace(preset, rules=rules, help=preset.help_in_turn or preset.help)

    variant = copy(game)
    variant.options = tuple(filter(None, map(_what_is_left, game.options)))
    variant.presets = {key: narrow(preset) for key, preset in game.presets.items()}
    return variant


def _what_is_left(option: Option) -> Option | None:
    if not option.out_of_turn:
        return option
    if option.kind == "switch":
        return None
    words = {word: text for word, text in option.choices.items() if word not in option.out_of_turn}
    default = option.default if option.default in words else next(iter(words))
    return replace(option, choices=words, default=default, out_of_turn=())
