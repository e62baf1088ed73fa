"""The arena's figures for its How to play page, so that the page can't drift from the game."""

from typing import Any

from django.utils.translation import gettext

from game.engines.arena import CONSTANTS


def figures() -> dict[str, Any]:
    """The constants, with what they count in ticks also given in seconds."""
    return {
        "constants": CONSTANTS,
        "countdown": _seconds(CONSTANTS["countdown"]),
        "immunity": _seconds(CONSTANTS["player"]["immunity"]),
        "melee": _attack(CONSTANTS["melee"]),
        "heroes": _heroes(),
        "lasts": {kind: _seconds(ticks) for kind, ticks in CONSTANTS["effects"].items()},
        "hidden_for": _seconds(CONSTANTS["power_up_hidden"]),
    }


def _heroes() -> list[dict[str, Any]]:
    words = {
        "knight": (
            gettext("Knight"),
            gettext("Whirlwind"),
            gettext("A spin that cuts down everything close by."),
        ),
        "archer": (
            gettext("Archer"),
            gettext("Piercing Shot"),
            gettext("A long, narrow shot through everything ahead."),
        ),
        "mage": (
            gettext("Mage"),
            gettext("Arcane Nova"),
            gettext("A wide blast in every direction."),
        ),
        "demon": (
            gettext("Demon"),
            gettext("Frenzy Slam"),
            gettext("A heavy blow in front, and soon ready again."),
        ),
    }
    return [
        {"key": key, "name": name, "skill": skill, "about": about}
        | _attack(CONSTANTS["skills"][key])
        for key, (name, skill, about) in words.items()
    ]


def _attack(attack: dict[str, Any]) -> dict[str, Any]:
    return attack | {"cooldown": _seconds(attack["cooldown"])}


def _seconds(ticks: int) -> str:
    return f"{ticks * CONSTANTS['tick_ms'] / 1000:g}"
