"""What the orcs do."""

from .combat import hit_player
from .geometry import nearest
from .world import Event, World


def hunt(world: World) -> None:
    tuning = world.tuning
    for enemy in world.enemies:
        prey, distance = nearest(world.living(), enemy)
        if prey is None:
            continue
        if distance > 0:
            enemy.face_x = (prey.x - enemy.x) / distance
            enemy.face_z = (prey.z - enemy.z) / distance
        if distance > tuning.enemy_reach:
            enemy.x += enemy.face_x * tuning.enemy_step
            enemy.z += enemy.face_z * tuning.enemy_step
        elif not enemy.cooldown and not prey.immunity:
            enemy.cooldown = tuning.enemy_cooldown
            world.events.append(Event("enemy_attack", enemy.x, enemy.z, prey.id, enemy.index))
            hit_player(world, prey, enemy, tuning.enemy_damage)
