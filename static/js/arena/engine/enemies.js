/** What the orcs do. */

import { hitPlayer } from "arena/engine/combat.js";
import { nearest } from "arena/engine/geometry.js";
import { event } from "arena/engine/world.js";

/** @param {import("arena/engine/world.js").World} world */
export function hunt(world) {
  const { tuning } = world;
  for (const enemy of world.enemies) {
    const [prey, distance] = nearest(world.living(), enemy);
    if (prey === null) continue;
    if (distance > 0) {
      enemy.faceX = (prey.x - enemy.x) / distance;
      enemy.faceZ = (prey.z - enemy.z) / distance;
    }
    if (distance > tuning.enemyReach) {
      enemy.x += enemy.faceX * tuning.enemyStep;
      enemy.z += enemy.faceZ * tuning.enemyStep;
    } else if (!enemy.cooldown && !prey.immunity) {
      enemy.cooldown = tuning.enemyCooldown;
      world.events.push(event("enemy_attack", enemy, { player: prey.id, enemy: enemy.index }));
      hitPlayer(world, prey, enemy, tuning.enemyDamage);
    }
  }
}
