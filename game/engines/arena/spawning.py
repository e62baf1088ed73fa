"""Putting players and enemies into the arena afresh."""

from .world import Enemy, Event, Player, World


def spawn(world: World, player: Player) -> None:
    world.scatter(player)
    player.face_x, player.face_z = 0.0, 1.0
    player.hp = world.tuning.player_hp
    player.immunity = world.tuning.immunity
    player.melee_cooldown = player.skill_cooldown = 0
    player.lose_effects()
    player.release()
    world.events.append(Event("spawn", player.x, player.z, player.id))


def spawn_enemy(world: World, enemy: Enemy) -> None:
    world.scatter(enemy)
    enemy.face_x, enemy.face_z = 0.0, 1.0
    enemy.hp = world.tuning.enemy_hp
    enemy.cooldown = 0
