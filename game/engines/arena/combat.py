"""Attacks, and what a hit does."""

from math import inf

from .constants import Attack
from .geometry import clamp, covers, length
from .spawning import spawn_enemy
from .world import Enemy, Event, Player, World


def attack(world: World) -> None:
    """Each player's melee, then their skill. Whoever has died in this tick wants neither."""
    tuning = world.tuning
    for player in world.players.values():
        if player.blocking:
            continue
        if player.wants_melee and not player.melee_cooldown:
            player.melee_cooldown = tuning.melee.cooldown
            _land(world, player, "melee", tuning.melee)
        if player.wants_skill and not player.skill_cooldown:
            skill = tuning.skills[player.hero]
            player.skill_cooldown = skill.cooldown
            _land(world, player, "skill", skill)


def hit_player(world: World, victim: Player, source: Player | Enemy, damage: int) -> None:
    if victim.immunity:
        return
    if victim.blocking and covers(victim, source, inf, 0):
        _tell(world, "blocked", victim, source)
        return
    victim.immunity = world.tuning.immunity
    if victim.effects["shield"]:
        victim.effects["shield"] = 0
        _tell(world, "absorbed", victim, source)
        return
    lost = min(damage, victim.hp)
    victim.hp -= lost
    _push(world, victim, source)
    _tell(world, "hurt", victim, source, lost)
    if victim.hp == 0:
        victim.lose_effects()
        victim.release()
        _tell(world, "death", victim, source)


def _land(world: World, player: Player, kind: str, blow: Attack) -> None:
    world.events.append(Event(kind, player.x, player.z, player.id))
    for enemy in world.enemies:
        if covers(player, enemy, blow.range, blow.arc):
            _hit_enemy(world, enemy, player, blow.to_enemy)
    for other in world.living():
        if other is not player and covers(player, other, blow.range, blow.arc):
            hit_player(world, other, player, blow.to_player)


def _hit_enemy(world: World, enemy: Enemy, player: Player, damage: int) -> None:
    enemy.hp -= damage
    hurt = Event("enemy_hurt", enemy.x, enemy.z, enemy=enemy.index, by=player.id, amount=damage)
    world.events.append(hurt)
    if enemy.hp <= 0:
        world.events.append(hurt._replace(kind="enemy_death", amount=0))
        spawn_enemy(world, enemy)


def _push(world: World, victim: Player, source: Player | Enemy) -> None:
    push, half_width = world.tuning.push, world.tuning.half_width
    dx, dz = victim.x - source.x, victim.z - source.z
    distance = length(dx, dz)
    if distance > 0:
        victim.x = clamp(victim.x + dx / distance * push, half_width)
        victim.z = clamp(victim.z + dz / distance * push, half_width)


def _tell(world: World, kind: str, victim: Player, source: Player | Enemy, amount: int = 0) -> None:
    enemy, by = (source.index, None) if isinstance(source, Enemy) else (None, source.id)
    world.events.append(Event(kind, victim.x, victim.z, victim.id, enemy, by, amount))
