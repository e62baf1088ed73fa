/** A match's phases and its clocks. */

import { EFFECTS } from "arena/engine/constants.js";
import { spawn, spawnEnemy } from "arena/engine/spawning.js";
import { event } from "arena/engine/world.js";

/** @import { World } from "arena/engine/world.js" */

/** @param {World} world */
export function reset(world) {
  world.events.push(event("reset", { x: 0, z: 0 }));
  for (const player of world.players.values()) {
    player.score = 0;
    spawn(world, player);
  }
  for (const orb of world.orbs) world.scatter(orb);
  for (const enemy of world.enemies) spawnEnemy(world, enemy);
  for (const powerUp of world.powerUps) {
    [powerUp.visible, powerUp.timer] = [true, 0];
    world.scatter(powerUp);
  }
  [world.phase, world.clock, world.standings] = ["lobby", 0, []];
}

/** @param {World} world */
export function startIfReady(world) {
  if (world.phase === "lobby" && world.players.size >= world.rules.min_players) {
    [world.phase, world.countdown] = ["countdown", world.tuning.countdown];
  }
}

/** @param {World} world */
export function countDown(world) {
  world.countdown -= 1;
  if (!world.countdown) world.phase = "playing";
}

/** @param {World} world */
export function runTimers(world) {
  for (const player of world.players.values()) {
    if (player.immunity) player.immunity -= 1;
    if (player.meleeCooldown) player.meleeCooldown -= 1;
    if (player.skillCooldown) player.skillCooldown -= 1;
    for (const effect of EFFECTS) if (player.effects[effect]) player.effects[effect] -= 1;
  }
  for (const enemy of world.enemies) if (enemy.cooldown) enemy.cooldown -= 1;
  for (const powerUp of world.powerUps) if (powerUp.timer) powerUp.timer -= 1;
}

/** @param {World} world */
export function endIfDecided(world) {
  const { rules, timeLimit, clock } = world;
  const best = Math.max(-1, ...world.living().map((player) => player.score));
  const isReached = rules.target_score > 0 && best >= rules.target_score;
  if (isReached || (timeLimit > 0 && clock >= timeLimit)) {
    world.phase = "game_over";
    world.standings = [...world.players.values()].map(({ id, name, hero, color, score, hp }) => ({
      id,
      name,
      hero,
      color,
      score,
      won: hp > 0 && score === best,
    }));
  }
}
