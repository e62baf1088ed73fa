/** Orbs and power-ups. */

import { nearest } from "arena/engine/geometry.js";
import { event } from "arena/engine/world.js";

/** @import { World } from "arena/engine/world.js" */

/** @param {World} world */
export function collect(world) {
  const { tuning } = world;
  for (const orb of world.orbs) {
    const player = taker(world, orb);
    if (player) {
      const points = player.effects.double ? tuning.orbPoints * 2 : tuning.orbPoints;
      player.score += points;
      world.events.push(event("orb", orb, { player: player.id, amount: points }));
      world.scatter(orb);
    }
  }
  for (const powerUp of world.powerUps) {
    const player = powerUp.visible && taker(world, powerUp);
    if (player) {
      player.effects[powerUp.effect] = tuning.effects[powerUp.effect];
      [powerUp.visible, powerUp.timer] = [false, tuning.powerUpHidden];
      world.events.push(event(powerUp.effect, powerUp, { player: player.id }));
    } else if (!powerUp.visible && !powerUp.timer) {
      powerUp.visible = true;
      world.scatter(powerUp);
    }
  }
}

/**
 * @param {World} world
 * @param {import("arena/types.js").Spot} pickup
 */
function taker(world, pickup) {
  const [player, distance] = nearest(world.living(), pickup);
  return distance < world.tuning.pickupDistance ? player : null;
}
