"""A match's phases and its clocks."""

from .spawning import spawn, spawn_enemy
from .world import Event, Standing, World


def reset(world: World) -> None:
    world.events.append(Event("reset", 0.0, 0.0))
    for player in world.players.values():
        player.score = 0
        spawn(world, player)
    for orb in world.orbs:
        world.scatter(orb)
    for enemy in world.enemies:
        spawn_enemy(world, enemy)
    for power_up in world.power_ups:
        power_up.visible, power_up.timer = True, 0
        world.scatter(power_up)
    world.phase, world.clock, world.standings = "lobby", 0, ()


def start_if_ready(world: World) -> None:
    if world.phase == "lobby" and len(world.players) >= world.rules["min_players"]:
        world.phase, world.countdown = "countdown", world.tuning.countdown


def count_down(world: World) -> None:
    world.countdown -= 1
    if not world.countdown:
        world.phase = "playing"


def run_timers(world: World) -> None:
    for player in world.players.values():
        if player.immunity:
            player.immunity -= 1
        if player.melee_cooldown:
            player.melee_cooldown -= 1
        if player.skill_cooldown:
            player.skill_cooldown -= 1
        for effect, left in player.effects.items():
            if left:
                player.effects[effect] = left - 1
    for enemy in world.enemies:
        if enemy.cooldown:
            enemy.cooldown -= 1
    for power_up in world.power_ups:
        if power_up.timer:
            power_up.timer -= 1


def end_if_decided(world: World) -> None:
    best = max((player.score for player in world.living()), default=-1)
    if 0 < world.rules["target_score"] <= best or 0 < world.time_limit <= world.clock:
        world.phase = "game_over"
        world.standings = tuple(
            Standing(
                one.id, one.name, one.hero, one.color, one.score, one.hp > 0 and one.score == best
            )
            for one in world.players.values()
        )
