"""A tick as bytes. docs/snapshots.md has the layout, and static/js/arena/snapshots.js reads it."""

import json
from collections.abc import Iterable
from math import atan2, tau
from struct import Struct
from typing import NamedTuple, Self, get_args

from .movement import is_moving
from .world import Enemy, Event, Fighter, Phase, Player, PowerUp, World

WHOLE, CHANGES = 0, 1
PHASES = get_args(Phase)
EVENT_KINDS = (
    *("spawn", "melee", "skill", "hurt", "blocked", "absorbed", "death"),
    *("enemy_attack", "enemy_hurt", "enemy_death", "orb", "speed", "shield", "double", "reset"),
)
PER_UNIT = 64
EVENT_PER_UNIT = 4
NOBODY = 255
MOVING, BLOCKING = 1, 2

OPENING = Struct("<BHH")
CLOCKS = Struct("<IIBB")
PLAYER = Struct("<hhBBBBI6I")
ENEMY = Struct("<hhBB")
ORB = Struct("<hh")
POWER_UP = Struct("<hhB")
EVENT = Struct("<BBBBBbb")

_EVENT_CODES = {kind: code for code, kind in enumerate(EVENT_KINDS)}
_AS_BINARY_DIGIT = b"0" + b"1" * 255
_encode_json = json.JSONEncoder(separators=(",", ":")).encode


class Snapshot(NamedTuple):
    """The `cast` says who is there and rarely changes. The `sheet` has every number."""

    cast: bytes
    sheet: bytes
    events: bytes

    @classmethod
    def of(cls, world: World, events: Iterable[Event]) -> Self:
        return cls(_cast(world), _sheet(world), _events(world, events))

    def whole(self) -> bytes:
        """A frame that stands alone."""
        return OPENING.pack(WHOLE, len(self.cast), len(self.sheet)) + b"".join(self)

    def after(self, previous: "Snapshot | None") -> bytes:
        """The smallest frame for a client whose last one was of `previous`."""
        if previous is None or previous.cast != self.cast:
            return self.whole()
        flipped = int.from_bytes(self.sheet) ^ int.from_bytes(previous.sheet)
        mask, changes = _sparse(flipped.to_bytes(len(self.sheet)))
        return b"".join((bytes([CHANGES]), *_sparse(mask), changes, self.events))


def _sparse(data: bytes) -> tuple[bytes, bytes]:
    """A bit for each byte, set where it is not zero, and those bytes."""
    bits = int(data.translate(_AS_BINARY_DIGIT)[::-1], 2)
    return bits.to_bytes((len(data) + 7) // 8, "little"), data.replace(b"\0", b"")


def _cast(world: World) -> bytes:
    cast = {
        "tick_ms": world.tuning.tick_ms,
        "options": world.rules,
        "players": [(one.id, one.name, one.hero, one.color) for one in world.players.values()],
        "standings": world.standings,
    }
    return _encode_json(cast).encode()


def _sheet(world: World) -> bytes:
    return b"".join(
        [
            CLOCKS.pack(world.ticks, world.clock, PHASES.index(world.phase), world.countdown),
            *[_player(world, player) for player in world.players.values()],
            *map(_enemy, world.enemies),
            *[ORB.pack(round(orb.x * PER_UNIT), round(orb.z * PER_UNIT)) for orb in world.orbs],
            *map(_power_up, world.power_ups),
        ]
    )


def _player(world: World, player: Player) -> bytes:
    timers = (
        player.melee_cooldown,
        player.skill_cooldown,
        player.immunity,
        *player.effects.values(),
    )
    clock = world.clock
    return PLAYER.pack(
        round(player.x * PER_UNIT),
        round(player.z * PER_UNIT),
        _heading(player),
        player.seq % 256,
        MOVING * is_moving(world, player) | BLOCKING * player.blocking,
        player.hp,
        player.score,
        # When a timer ends stays the same from tick to tick, and so is sent once.
        *[left and clock + left for left in timers],
    )


def _enemy(enemy: Enemy) -> bytes:
    x, z = round(enemy.x * PER_UNIT), round(enemy.z * PER_UNIT)
    return ENEMY.pack(x, z, _heading(enemy), enemy.hp)


def _power_up(power_up: PowerUp) -> bytes:
    x, z = round(power_up.x * PER_UNIT), round(power_up.z * PER_UNIT)
    return POWER_UP.pack(x, z, power_up.visible)


def _heading(fighter: Fighter) -> int:
    return round(atan2(fighter.face_x, fighter.face_z) / tau * 256) % 256


def _events(world: World, events: Iterable[Event]) -> bytes:
    places: dict[int | None, int] = {id_: place for place, id_ in enumerate(world.players)}
    places[None] = NOBODY
    return b"".join(
        EVENT.pack(
            _EVENT_CODES[event.kind],
            places[event.player],
            NOBODY if event.enemy is None else event.enemy,
            places[event.by],
            event.amount,
            round(event.x * EVENT_PER_UNIT),
            round(event.z * EVENT_PER_UNIT),
        )
        for event in events
        # Someone may spawn and leave in one tick.
        if event.player in places
    )
