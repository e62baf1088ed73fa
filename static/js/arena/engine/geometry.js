/** Distances and arcs. */

/** @import { Fighter, Player } from "arena/engine/world.js" */
/** @import { Spot } from "arena/types.js" */

/**
 * @param {number} dx
 * @param {number} dz
 */
export function length(dx, dz) {
  return Math.sqrt(dx * dx + dz * dz);
}

/**
 * @param {number} value
 * @param {number} limit
 */
export function clamp(value, limit) {
  return Math.max(-limit, Math.min(value, limit));
}

/**
 * With the distance. A tie goes to the earlier.
 * @param {Player[]} players
 * @param {Spot} spot
 * @returns {[Player | null, number]}
 */
export function nearest(players, spot) {
  let found = null;
  let least = Infinity;
  for (const player of players) {
    const distance = length(player.x - spot.x, player.z - spot.z);
    if (distance < least) [found, least] = [player, distance];
  }
  return [found, least];
}

/**
 * Whether `target` is within `reach`, and within `arc` of where the fighter faces.
 * @param {Fighter} fighter
 * @param {Spot} target
 * @param {number} reach
 * @param {number | null} arc
 */
export function covers(fighter, target, reach, arc) {
  const dx = target.x - fighter.x;
  const dz = target.z - fighter.z;
  const distance = length(dx, dz);
  if (distance > reach) return false;
  return arc === null || dx * fighter.faceX + dz * fighter.faceZ >= arc * distance;
}
