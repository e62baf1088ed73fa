"""Orbs and power-ups."""

from .geometry import nearest
from .world import Event, Player, Spot, World


def collect(world: World) -> None:
    tuning, living = world.tuning, world.living()
    for orb in world.orbs:
        if player := _taker(world, living, orb):
            points = tuning.orb_points * 2 if player.effects["double"] else tuning.orb_points
            player.score += points
            world.events.append(Event("orb", orb.x, orb.z, player.id, amount=points))
            world.scatter(orb)
    for power_up in world.power_ups:
        if not power_up.visible:
            if not power_up.timer:
                power_up.visible = True
                world.scatter(power_up)
        elif player := _taker(world, living, power_up):
            player.effects[power_up.effect] = tuning.effects[power_up.effect]
            power_up.visible, power_up.timer = False, tuning.power_up_hidden
            world.events.append(Event(power_up.effect, power_up.x, power_up.z, player.id))


def _taker(world: World, living: list[Player], pickup: Spot) -> Player | None:
    player, distance = nearest(living, pickup)
    return player if distance < world.tuning.pickup_distance else None
