"""How players move."""

import sys

from .geometry import clamp, length
from .world import Player, World


def clean_move(x: object, z: object, least: float) -> tuple[float, float]:
    """A vector no longer than 1, out of whatever a client sent."""
    sent_x, sent_z = _finite(x), _finite(z)
    if sent_x is None or sent_z is None:
        return 0.0, 0.0
    move_x, move_z = clamp(sent_x, 1.0), clamp(sent_z, 1.0)
    size = length(move_x, move_z)
    if size > 1:
        return move_x / size, move_z / size
    return (0.0, 0.0) if size < least else (move_x, move_z)


def is_moving(world: World, player: Player) -> bool:
    is_frozen = world.phase in ("countdown", "game_over")
    return not (is_frozen or player.blocking) and (player.move_x != 0 or player.move_z != 0)


def move_players(world: World) -> None:
    usual, half_width = world.tuning.player_step, world.tuning.half_width
    for player in world.players.values():
        if is_moving(world, player):
            step = usual * 2 if player.effects["speed"] else usual
            move_x, move_z = player.move_x, player.move_z
            player.x = clamp(player.x + move_x * step, half_width)
            player.z = clamp(player.z + move_z * step, half_width)
            size = length(move_x, move_z)
            player.face_x, player.face_z = move_x / size, move_z / size


def _finite(value: object) -> float | None:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    # NaN fails this too, and so does a whole number that no double can hold.
    return float(value) if abs(value) <= sys.float_info.max else None
