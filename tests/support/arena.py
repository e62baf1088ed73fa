"""A program's reader of arena snapshots, written from docs/snapshots.md and not from the code."""

import json
import math
import struct
from itertools import islice
from typing import NamedTuple

PHASES = ["lobby", "countdown", "playing", "game_over"]
EFFECTS = ["speed", "shield", "double"]
KINDS = [
    *("spawn", "melee", "skill", "hurt", "blocked", "absorbed", "death"),
    *("enemy_attack", "enemy_hurt", "enemy_death", "orb", *EFFECTS, "reset"),
]
WHO = ["id", "name", "hero", "color"]


class Seen(NamedTuple):
    view: dict
    events: list


class Reader:
    """One for each socket. `view` and `events` are those of the last frame."""

    view = None
    events = ()

    def read(self, frame):
        rest = iter(frame[1:])
        if frame[0] == 0:
            cast_size, sheet_size = take(rest, "<HH")
            self._cast = json.loads(bytes(islice(rest, cast_size)))
            self._sheet = bytes(islice(rest, sheet_size))
        else:
            mask_size = math.ceil(len(self._sheet) / 8)
            outer = bytes(islice(rest, math.ceil(mask_size / 8)))
            flips = spread(spread(outer, rest, mask_size), rest, len(self._sheet))
            self._sheet = bytes(old ^ flip for old, flip in zip(self._sheet, flips, strict=True))
        self.view = view_of(self._cast, iter(self._sheet))
        ids = dict(enumerate(one["id"] for one in self.view["players"]))
        self.events = [event_of(ids, *one) for one in struct.iter_unpack("<5Bbb", bytes(rest))]
        return Seen(self.view, self.events)


def take(data, layout):
    return struct.unpack(layout, bytes(islice(data, struct.calcsize(layout))))


def spread(mask, data, size):
    return bytes(next(data) if mask[at // 8] >> at % 8 & 1 else 0 for at in range(size))


def view_of(cast, sheet):
    tick, clock, phase, countdown = take(sheet, "<IIBB")
    tick_ms, seconds = cast["tick_ms"], cast["options"]["duration_seconds"]
    return {
        "tick": tick,
        "tick_ms": tick_ms,
        "options": cast["options"],
        "phase": PHASES[phase],
        "countdown_ms": countdown * tick_ms,
        "time_left_ms": max(0, seconds * 1000 - clock * tick_ms) if seconds else None,
        "players": [player_of(who, sheet, clock, tick_ms) for who in cast["players"]],
        "enemies": [spot(sheet) | facing(sheet) | {"hp": next(sheet)} for _ in range(4)],
        "orbs": [spot(sheet) for _ in range(10)],
        "power_ups": [
            spot(sheet) | {"effect": one, "visible": next(sheet) == 1} for one in EFFECTS
        ],
        "standings": [
            dict(zip([*WHO, "score", "won"], one, strict=True)) for one in cast["standings"]
        ],
    }


def player_of(who, sheet, clock, tick_ms):
    player = dict(zip(WHO, who, strict=True)) | spot(sheet) | facing(sheet)
    seq, flags, hp, score, *ends = take(sheet, "<BBBI6I")
    melee, skill, immune, *effects = (max(0, end - clock) * tick_ms for end in ends)
    return player | {
        "hp": hp,
        "score": score,
        "moving": bool(flags & 1),
        "blocking": bool(flags & 2),
        "seq": seq,
        "melee_ms": melee,
        "skill_ms": skill,
        "immune_ms": immune,
        "effect_ms": dict(zip(EFFECTS, effects, strict=True)),
    }


def spot(sheet):
    x, z = take(sheet, "<hh")
    return {"x": x / 64, "z": z / 64}


def facing(sheet):
    angle = next(sheet) / 256 * math.tau
    return {"face_x": math.sin(angle), "face_z": math.cos(angle)}


def event_of(ids, kind, player, enemy, by, amount, x, z):
    return {
        "kind": KINDS[kind],
        "x": x / 4,
        "z": z / 4,
        "player": ids.get(player),
        "enemy": None if enemy == 255 else enemy,
        "by": ids.get(by),
        "amount": amount,
    }
