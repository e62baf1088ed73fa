"""Everything in an arena. Unlike a card game's state, it changes in place, 20 times a second."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.engines.core import Rules

from .chance import Mulberry32
from .constants import EFFECTS, Tuning

Phase = Literal["lobby", "countdown", "playing", "game_over"]


@dataclass(slots=True, eq=False, kw_only=True)
class Spot:
    x: float = 0.0
    z: float = 0.0


@dataclass(slots=True, eq=False, kw_only=True)
class Fighter(Spot):
    face_x: float = 0.0
    face_z: float = 1.0
    hp: int = 0


@dataclass(slots=True, eq=False, kw_only=True)
class Enemy(Fighter):
    index: int
    cooldown: int = 0


@dataclass(slots=True, eq=False, kw_only=True)
class Player(Fighter):
    id: int
    name: str
    hero: str
    color: str
    score: int = 0
    seq: int = 0
    move_x: float = 0.0
    move_z: float = 0.0
    blocking: bool = False
    wants_melee: bool = False
    wants_skill: bool = False
    immunity: int = 0
    melee_cooldown: int = 0
    skill_cooldown: int = 0
    effects: dict[str, int] = field(default_factory=lambda: dict.fromkeys(EFFECTS, 0))

    def release(self) -> None:
        self.move_x = self.move_z = 0.0
        self.blocking = self.wants_melee = self.wants_skill = False

    def lose_effects(self) -> None:
        self.effects = dict.fromkeys(EFFECTS, 0)


@dataclass(slots=True, eq=False, kw_only=True)
class PowerUp(Spot):
    effect: str
    visible: bool = True
    timer: int = 0


class Standing(NamedTuple):
    """How one player finished. It outlasts their leaving."""

    id: int
    name: str
    hero: str
    color: str
    score: int
    won: bool


class Event(NamedTuple):
    """`ArenaEvent` in static/js/arena/types.js lists the kinds."""

    kind: str
    x: float
    z: float
    player: int | None = None
    enemy: int | None = None
    by: int | None = None
    amount: int = 0


class World:
    def __init__(self, rules: Rules, seed: int, tick_ms: int) -> None:
        self.rules = rules
        self.tuning = tuning = Tuning(tick_ms)
        self.chance = Mulberry32(seed)
        self.time_limit = tuning.ticks_in(rules["duration_seconds"] * 1000)
        self.ticks = 0
        self.phase: Phase = "lobby"
        self.countdown = 0
        self.clock = 0
        self.players: dict[int, Player] = {}
        self.enemies = [Enemy(index=index) for index in range(tuning.enemies)]
        self.orbs = [Spot() for _orb in range(tuning.orbs)]
        self.power_ups = [PowerUp(effect=effect) for effect in EFFECTS]
        self.standings: tuple[Standing, ...] = ()
        self.events: list[Event] = []

    @property
    def winners(self) -> list[int]:
        return [standing.id for standing in self.standings if standing.won]

    def living(self) -> list[Player]:
        return [player for player in self.players.values() if player.hp > 0]

    def scatter(self, thing: Spot) -> None:
        thing.x = self.chance.within(self.tuning.spawn_half_width)
        thing.z = self.chance.within(self.tuning.spawn_half_width)
