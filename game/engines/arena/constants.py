"""The numbers in constants.json, which the browser is given too, scaled to a length of tick."""

import json
from importlib.resources import files
from typing import Any, NamedTuple

CONSTANTS: dict[str, Any] = json.loads(files(__package__).joinpath("constants.json").read_bytes())
HEROES: tuple[str, ...] = tuple(CONSTANTS["skills"])
EFFECTS: tuple[str, ...] = tuple(CONSTANTS["effects"])


class Attack(NamedTuple):
    """`arc` is a cosine, or None for all around."""

    range: float
    arc: float | None
    to_enemy: int
    to_player: int
    cooldown: int


class Tuning:
    """Steps and timers for a tick of `tick_ms`, so that the game keeps its pace in seconds."""

    def __init__(self, tick_ms: int) -> None:
        player, enemy, orb = CONSTANTS["player"], CONSTANTS["enemy"], CONSTANTS["orb"]
        pace = tick_ms / CONSTANTS["tick_ms"]
        self.tick_ms = tick_ms
        self.half_width = float(CONSTANTS["half_width"])
        self.spawn_half_width: float = CONSTANTS["spawn_half_width"]
        self.least_move: float = CONSTANTS["least_move"]
        self.countdown = self._scaled(CONSTANTS["countdown"])
        self.player_hp: int = player["hp"]
        self.player_step: float = player["step"] * pace
        self.immunity = self._scaled(player["immunity"])
        self.push: float = player["push"]
        self.enemies: int = enemy["count"]
        self.enemy_hp: int = enemy["hp"]
        self.enemy_step: float = enemy["step"] * pace
        self.enemy_reach: float = enemy["reach"]
        self.enemy_damage: int = enemy["damage"]
        self.enemy_cooldown = self._scaled(enemy["cooldown"])
        self.orbs: int = orb["count"]
        self.orb_points: int = orb["points"]
        self.pickup_distance: float = CONSTANTS["pickup_distance"]
        self.effects = {name: self._scaled(ticks) for name, ticks in CONSTANTS["effects"].items()}
        self.power_up_hidden = self._scaled(CONSTANTS["power_up_hidden"])
        self.melee = self._attack(CONSTANTS["melee"])
        self.skills = {hero: self._attack(skill) for hero, skill in CONSTANTS["skills"].items()}

    def ticks_in(self, milliseconds: int) -> int:
        """Rounded up."""
        return (milliseconds + self.tick_ms - 1) // self.tick_ms

    def _scaled(self, usual_ticks: int) -> int:
        return self.ticks_in(usual_ticks * CONSTANTS["tick_ms"])

    def _attack(self, usual: dict[str, Any]) -> Attack:
        return Attack(**usual)._replace(cooldown=self._scaled(usual["cooldown"]))


def hero_named(name: object) -> str:
    """The class that `name` means. An unknown one is the first."""
    word = name.strip().lower() if isinstance(name, str) else ""
    return word if word in HEROES else HEROES[0]


def color_of(name: str) -> str:
    digest = 0
    for letter in name:
        digest = (digest * 31 + ord(letter)) & 0xFFFFFFFF
    colors = CONSTANTS["colors"]
    return f"#{colors[digest % len(colors)]}"
