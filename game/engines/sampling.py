"""Tables picked at random, to try a game under rules that nobody thought to combine."""

from random import Random
from typing import Any

from .core import Game, Option, Refused, Rules, Value


def random_table(game: Game[Any], chance: Random) -> tuple[Rules, int]:
    """Rules and a number of seats that the game accepts together."""
    while True:
        rules = {option.key: _random_value(option, chance) for option in game.options}
        seats = chance.randint(game.min_seats, game.max_seats)
        try:
            game.check(rules, seats)
        except Refused:
            continue
        return rules, seats


def _random_value(option: Option, chance: Random) -> Value:
    values: list[Value] = [*option.choices]
    if option.kind == "switch":
        values += [False, True]
    elif option.kind == "number":
        # Faults gather at the ends of a range.
        anywhere = chance.randint(option.minimum, option.maximum)
        values += [option.minimum, option.default, anywhere, anywhere, option.maximum]
    return chance.choice(values)
