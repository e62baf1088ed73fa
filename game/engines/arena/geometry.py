"""Distances and arcs."""

from collections.abc import Iterable
from math import inf, sqrt

from .world import Fighter, Player, Spot


def length(dx: float, dz: float) -> float:
    return sqrt(dx * dx + dz * dz)


def clamp(value: float, limit: float) -> float:
    return max(-limit, min(value, limit))


def nearest(players: Iterable[Player], spot: Spot) -> tuple[Player | None, float]:
    """With the distance. A tie goes to the earlier."""
    found, least = None, inf
    x, z = spot.x, spot.z
    for player in players:
        dx, dz = player.x - x, player.z - z
        # Not through `length`, since this loop is most of a tick.
        distance = sqrt(dx * dx + dz * dz)
        if distance < least:
            found, least = player, distance
    return found, least


def covers(fighter: Fighter, target: Spot, reach: float, arc: float | None) -> bool:
    """Whether `target` is within `reach`, and within `arc` of where the fighter faces."""
    dx, dz = target.x - fighter.x, target.z - fighter.z
    distance = length(dx, dz)
    if distance > reach:
        return False
    return arc is None or dx * fighter.face_x + dz * fighter.face_z >= arc * distance
