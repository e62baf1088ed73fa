/** How a figure gets from one known spot to the next. */

import { length } from "arena/engine/geometry.js";

/** @import { Spot } from "arena/types.js" */

const LONGEST_GLIDE = 4;

/**
 * Whether a figure should appear at the new spot, and not be seen to travel there.
 * @param {Spot} from
 * @param {Spot} to
 */
export function isJump(from, to) {
  return length(to.x - from.x, to.z - from.z) > LONGEST_GLIDE;
}

/**
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} share
 * @returns {Spot}
 */
export function between(from, to, share) {
  if (isJump(from, to)) return { x: to.x, z: to.z };
  return { x: from.x + (to.x - from.x) * share, z: from.z + (to.z - from.z) * share };
}
