/** Putting players and enemies into the arena afresh. */

import { event } from "arena/engine/world.js";

/** @import { Enemy, Player, World } from "arena/engine/world.js" */

/**
 * @param {World} world
 * @param {Player} player
 */
export function spawn(world, player) {
  world.scatter(player);
  [player.faceX, player.faceZ] = [0, 1];
  player.hp = world.tuning.playerHp;
  player.immunity = world.tuning.immunity;
  player.meleeCooldown = player.skillCooldown = 0;
  player.loseEffects();
  player.release();
  world.events.push(event("spawn", player, { player: player.id }));
}

/**
 * @param {World} world
 * @param {Enemy} enemy
 */
export function spawnEnemy(world, enemy) {
  world.scatter(enemy);
  [enemy.faceX, enemy.faceZ] = [0, 1];
  enemy.hp = world.tuning.enemyHp;
  enemy.cooldown = 0;
}
