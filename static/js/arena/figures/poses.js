/** Poses as rows of numbers, and ways to blend them that allocate nothing. */

import { MathUtils } from "three";

/** @import { Triple } from "arena/figures/shapes.js" */

/**
 * Where each channel's three numbers begin. A joint's are its pitch, yaw and roll in radians: an arm
 * points ahead at a pitch of -π/2, and a weapon continues its arm at π. `whole` turns the figure about
 * its feet, `shift` moves it, and `size` adds to its scale, its stretch and the spread of its back.
 */
export const AT = {
  whole: 0,
  body: 3,
  head: 6,
  leftArm: 9,
  rightArm: 12,
  leftLeg: 15,
  rightLeg: 18,
  back: 21,
  weapon: 24,
  shift: 27,
  size: 30,
};
const LENGTH = 3 * Object.keys(AT).length;

/** @typedef {keyof typeof AT} Channel */
/** @typedef {Partial<Record<Channel, Triple>>} Pose What it leaves out goes on as it was. */
/** @typedef {{seconds: number, keys: {time: number, row: Float32Array}[]}} Clip */

/**
 * @param {Pose} pose
 * @param {number} rest The number for what the pose leaves out.
 */
export function rowOf(pose, rest = Number.NaN) {
  const row = new Float32Array(LENGTH).fill(rest);
  for (const [channel, values] of Object.entries(pose)) {
    row.set(values, AT[/** @type {Channel} */ (channel)]);
  }
  return row;
}

/**
 * @param {...[number, Pose]} keys Poses by the second. Empty ones fade the clip in and out.
 * @returns {Clip}
 */
export function clip(...keys) {
  return {
    seconds: keys[keys.length - 1][0],
    keys: keys.map(([time, pose]) => ({ time, row: rowOf(pose) })),
  };
}

/**
 * Lays a blend of two poses over `row`.
 * @param {Float32Array} row
 * @param {Float32Array} from
 * @param {Float32Array} to
 * @param {number} share
 */
export function blend(row, from, to, share) {
  for (let at = 0; at < LENGTH; at++) {
    const start = Number.isNaN(from[at]) ? row[at] : from[at];
    const end = Number.isNaN(to[at]) ? row[at] : to[at];
    row[at] = start + (end - start) * share;
  }
}

/**
 * Lays a moment of a clip over `row`. Past its end, that is its last pose.
 * @param {Float32Array} row
 * @param {Clip} clip
 * @param {number} time
 */
export function sample(row, { keys }, time) {
  let next = 1;
  while (next < keys.length - 1 && keys[next].time < time) next++;
  const from = keys[next - 1];
  const to = keys[next];
  blend(row, from.row, to.row, MathUtils.smoothstep(time, from.time, to.time));
}
