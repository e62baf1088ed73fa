"""An arena set up for one rule: play has begun, and all that the test doesn't place is far away."""

from game.engines.arena import ARENA, Join, Simulation
from game.engines.arena.chance import Mulberry32
from game.engines.core import complete_rules

FAR = 10_000.0
ADA, BO, CY = 1, 2, 3


def new_arena(seed=1, tick_ms=50, **rules):
    return Simulation(complete_rules(ARENA.options, rules), seed, tick_ms)


def joins(*ids, hero="knight"):
    return [Join(id_, f"Player {id_}", hero) for id_ in ids]


def staged(*spots, hero="knight", **settings):
    """With a player at each spot, facing +z and not immune. Returns the arena, then them."""
    arena = new_arena(**settings)
    arena.tick(joins(*range(1, len(spots) + 1), hero=hero))
    arena.phase, arena.countdown = "playing", 0
    for thing in (*arena.enemies, *arena.orbs, *arena.power_ups):
        put(thing, FAR, FAR)
    for player, spot in zip(arena.players.values(), spots, strict=True):
        put(player, *spot).immunity = 0
    return arena, *arena.players.values()


def put(thing, x, z):
    thing.x, thing.z = float(x), float(z)
    return thing


def where(thing):
    return thing.x, thing.z


def facing(fighter):
    return fighter.face_x, fighter.face_z


def kinds(events):
    return [event.kind for event in events]


def wait(arena, ticks):
    """The kinds of all that happens meanwhile."""
    return [kind for _ in range(ticks) for kind in kinds(arena.tick())]


def ticks_until(arena, condition, commands=()):
    return next(count for count in range(1, 5000) if (arena.tick(commands), condition())[1])


def coming_spots(state, count):
    """The next random spots, by the rule's formula."""
    chance = Mulberry32(state)
    values = [(chance.next() / 2**32 * 2 - 1) * 28.5 for _ in range(2 * count)]
    return list(zip(values[::2], values[1::2], strict=True))
