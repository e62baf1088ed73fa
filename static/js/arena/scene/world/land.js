/** The lie of the land: a flat hilltop for the arena, and a valley and hills around it. */

import { between, Model } from "arena/scene/model.js";
import { Color, MathUtils } from "three";

/** @import { Triple } from "arena/scene/model.js" */

const { smoothstep } = MathUtils;

const SHADE = new Color(0x4c9848);
const GRASS = new Color(0x6fab49);
const SUNNY = new Color(0xa3c455);
const CELL = 1.7;
const FINE_CELLS = 23;
const CELLS = 38;
const FLAT_TO = 41;

/**
 * Smooth and irregular, from about -1 to 1.
 * @param {number} x
 * @param {number} z
 */
function rolling(x, z) {
  const wide = Math.sin(x + 1.7 * Math.sin(z * 0.63)) * Math.cos(z * 0.9 + Math.sin(x * 0.71 + 2));
  return wide * 0.75 + Math.sin(x * 2.3 - z * 1.9) * 0.25;
}

/**
 * The camera looks down too steeply to see the horizon, so the land falls away to show some sky.
 * @param {number} x
 * @param {number} z
 */
export function heightAt(x, z) {
  const out = Math.max(Math.abs(x), Math.abs(z));
  const valley = smoothstep(out, FLAT_TO, 85) * -17;
  const hills = smoothstep(out, 60, 120) * (4 + 9 * rolling(x * 0.055, z * 0.05));
  const knolls = smoothstep(out, FLAT_TO, 52) * 2.2 * rolling(x * 0.14, z * 0.14);
  return valley + knolls + hills - smoothstep(out, 140, 190) * 40;
}

/**
 * @param {number} x
 * @param {number} z
 */
export function grassAt(x, z) {
  const patch = rolling(x * 0.2, z * 0.2);
  return GRASS.clone().lerp(patch < 0 ? SHADE : SUNNY, smoothstep(Math.abs(patch), 0.05, 0.8));
}

/**
 * Cells are small underfoot, and grow with distance.
 * @param {number} cell Counted from the middle.
 */
function gridLine(cell) {
  const beyond = Math.max(0, Math.abs(cell) - FINE_CELLS);
  return cell * CELL + Math.sign(cell) * beyond * beyond * 0.56;
}

/**
 * @param {number} column
 * @param {number} row
 * @returns {Triple}
 */
function gridPoint(column, row) {
  const x = gridLine(column + between(-0.3, 0.3));
  const z = gridLine(row + between(-0.3, 0.3));
  return [x, heightAt(x, z), z];
}

export function land() {
  const model = new Model();
  /** @param {Triple[]} corners */
  const facet = (...corners) => {
    const [[ax, , az], [bx, , bz], [cx, , cz]] = corners;
    const color = grassAt((ax + bx + cx) / 3, (az + bz + cz) / 3);
    model.face(corners, color.multiplyScalar(between(0.955, 1.045)));
  };
  const lines = Array.from({ length: 2 * CELLS + 1 }, (_, index) => index - CELLS);
  // The camera never looks south, so the land stops sooner there.
  const rows = lines
    .filter((row) => row <= FINE_CELLS + 5)
    .map((row) => lines.map((column) => gridPoint(column, row)));
  for (let row = 1; row < rows.length; row++) {
    const [far, near] = [rows[row - 1], rows[row]];
    for (let right = 1, left = 0; right < lines.length; left = right++) {
      if (between(0, 1) < 0.5) {
        facet(far[left], near[left], near[right]);
        facet(far[left], near[right], far[right]);
      } else {
        facet(far[left], near[left], far[right]);
        facet(far[right], near[left], near[right]);
      }
    }
  }
  return model.geometry();
}
