/** Small sums that the moving things share. */

export const TURN = Math.PI * 2;

/**
 * The share of the way that easing covers in this time. It is the same at any frame rate.
 * @param {number} rate
 * @param {number} seconds
 */
export function eased(rate, seconds) {
  return 1 - Math.exp(-rate * seconds);
}

/** @param {number} progress From 0 to 1: quick at first, then settling. */
export function settling(progress) {
  return 1 - (1 - Math.min(progress, 1)) ** 3;
}

/**
 * The shorter way round from one angle to another.
 * @param {number} from
 * @param {number} to
 */
export function turnBetween(from, to) {
  return to - from - TURN * Math.round((to - from) / TURN);
}

/**
 * @param {number} least
 * @param {number} most
 */
export function anywhere(least, most) {
  return least + Math.random() * (most - least);
}
