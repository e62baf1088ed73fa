/** The two motions that never end, breathing and running. Both add to a figure's stance. */

import { AT } from "arena/figures/poses.js";

/** @typedef {{pace: number, waddle: number}} Gait Radians of stride a second, and of sway. */

/** @type {Gait} */
export const SPRINT = { pace: 17, waddle: 0.05 };
/** @type {Gait} */
export const LUMBER = { pace: 11, waddle: 0.15 };

/**
 * @param {Float32Array} row
 * @param {number} time
 * @param {number} weight
 */
export function breathe(row, time, weight) {
  const breath = Math.sin(time * 2.8) * weight;
  // The limbs follow a little late.
  const after = Math.sin(time * 2.8 - 0.8) * weight;
  row[AT.size + 1] += 0.025 * breath;
  row[AT.size + 2] += 0.07 * after;
  row[AT.head] += 0.04 * after - 0.1 * weight;
  row[AT.head + 1] += 0.3 * Math.sin(time * 0.7) ** 3 * weight;
  row[AT.leftArm + 2] += 0.07 * after;
  row[AT.rightArm + 2] -= 0.05 * after;
  row[AT.leftLeg + 1] += 0.25 * weight;
  row[AT.rightLeg + 1] -= 0.25 * weight;
  row[AT.back] += 0.1 * weight + 0.05 * after;
}

/**
 * @param {Float32Array} row
 * @param {number} time
 * @param {number} weight
 * @param {Gait} gait
 */
export function run(row, time, weight, { pace, waddle }) {
  const phase = time * pace;
  const stride = Math.sin(phase) * weight;
  // Highest and longest with the legs apart, and squashed as they pass.
  const bounce = -Math.cos(2 * phase) * weight;
  const after = -Math.cos(2 * phase - 1.2) * weight;
  row[AT.shift + 1] += 0.08 * (weight + bounce);
  row[AT.size + 1] += 0.045 * bounce;
  row[AT.size + 2] += 0.1 * after;
  row[AT.whole + 2] += waddle * Math.cos(phase) * weight;
  row[AT.body] += 0.24 * weight;
  row[AT.body + 1] += 0.22 * stride;
  row[AT.head] += 0.05 * after - 0.26 * weight;
  row[AT.head + 1] -= 0.17 * stride;
  row[AT.leftLeg] -= 1.05 * stride;
  row[AT.rightLeg] += 1.05 * stride;
  row[AT.leftArm] += 0.8 * stride;
  row[AT.rightArm] -= 0.35 * stride;
  row[AT.weapon] += 0.1 * after;
  row[AT.back] += 0.5 * weight + 0.14 * after;
}
