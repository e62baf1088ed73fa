/** What the figures have in common: their parts, their paints, and the heroes' build. */

import { ball, box, gem, group, pair, placed, rod, turned } from "arena/figures/shapes.js";

/** @import { Paint, Piece, Triple } from "arena/figures/shapes.js" */
/** @import { Pose } from "arena/figures/poses.js" */

/** @typedef {"awake" | "shut" | "out"} Look */
/** @typedef {{main: Paint, deep: Paint}} Livery A player's color, and a dark shade of it. */

/**
 * Each part is modeled around the joint that it turns on. A figure's left is +x.
 * @typedef {object} Model
 * @property {number} height
 * @property {Record<"hip" | "neck" | "shoulder" | "hand" | "back", Triple>} joints The hip is measured
 *   from the ground, the hand from its shoulder, and the rest from the waist.
 * @property {Pose} stance
 * @property {(look: Look) => Piece} eyes
 * @property {(livery: Livery) => Parts} parts
 */

/**
 * @typedef {object} Parts
 * @property {Piece} body
 * @property {Piece} head
 * @property {Piece} arm The left one, which is mirrored for the right.
 * @property {Piece} leg Likewise.
 * @property {Piece} back What flutters behind.
 * @property {Piece} weapon It points up from the right fist.
 * @property {Piece} [shield] On the left arm.
 */

export const INK = "#2b2140";
export const SKIN = "#ffcfa3";
export const STEEL = "#cdd8e8";
export const IRON = "#66728f";
export const GOLD = "#ffc233";
export const LEATHER = "#7d4a2b";
export const WOOD = "#b0733c";
export const IVORY = "#fff6e0";

/** @type {Model["joints"]} */
export const HERO_JOINTS = {
  hip: [0.18, 0.46, 0],
  neck: [0, 0.56, 0],
  shoulder: [0.38, 0.44, 0],
  hand: [0, -0.42, 0],
  back: [0, 0.5, -0.22],
};

/** @param {Paint} skin */
export const skull = (skin) => ball(skin, [0.48, 0.45, 0.45], [0, 0.4, 0], [0, Math.PI / 10, 0]);

export const rosyFace = () =>
  group(
    skull(SKIN),
    gem("#ffb48a", [0.06, 0.05, 0.06], [0, 0.31, 0.43]),
    pair(ball("#ff9d8a", [0.08, 0.05, 0.03], [0.27, 0.27, 0.33], [0.2, 0.7, 0])),
  );

/**
 * @param {Look} look
 * @param {Piece} [open] One eye, around its middle.
 * @param {Triple} [at]
 */
export function eyes(look, open = brightEye(), at = [0.18, 0.41, 0.41]) {
  /** @param {number} slant */
  const stroke = (slant) => box(INK, [0.19, 0.045, 0.06], [0, 0, 0], [0, 0, slant]);
  const eye = { awake: open, shut: stroke(0.15), out: group(stroke(0.8), stroke(-0.8)) }[look];
  return pair(placed(eye, { at, turn: [0, 0.4, 0] }));
}

const brightEye = () =>
  group(
    ball(INK, [0.072, 0.105, 0.04], [0, 0, 0]),
    gem("#ffffff", [0.03, 0.035, 0.02], [0.012, 0.04, 0.035]),
  );

export const smile = () =>
  pair(
    rod("#a8483c", [0, 0.195, 0.39, 0.022], [0.06, 0.205, 0.39, 0.02], [0.1, 0.24, 0.39, 0.012]),
  );

/** @type {(paint: Paint, slant: number) => Piece} The more slant, the fiercer. */
export const brows = (paint, slant) =>
  pair(box(paint, [0.19, 0.05, 0.06], [0.18, 0.555, 0.39], [0, 0.4, slant]));

/** @param {Paint} paint */
export const tunic = (paint) =>
  turned(paint, [0, -0.1, 0.41, -0.1, 0.33, 0.14, 0.36, 0.4, 0.2, 0.6], { size: [1, 1, 0.85] });

/** @param {Paint} paint */
export const belt = (paint) =>
  group(
    turned(paint, [0.375, 0.07, 0.365, 0.19, 0.3, 0.2], { size: [1, 1, 0.85] }),
    box(GOLD, [0.15, 0.15, 0.06], [0, 0.13, 0.31]),
  );

/** @type {(sleeve: Paint, fist: Paint) => Piece} */
export const arm = (sleeve, fist) =>
  group(
    rod(sleeve, [0, 0.06, 0, 0.11], [0, -0.34, 0, 0.125]),
    ball(fist, [0.15, 0.14, 0.15], HERO_JOINTS.hand),
  );

/** @type {(hose: Paint, boot: Paint) => Piece} */
export const leg = (hose, boot) =>
  group(
    rod(hose, [0, 0.04, 0, 0.13], [0, -0.25, 0, 0.11]),
    turned(boot, [0, -0.46, 0.14, -0.46, 0.13, -0.3, 0.16, -0.2, 0, -0.2], { sides: 6 }),
    ball(boot, [0.15, 0.11, 0.2], [0, -0.36, 0.09]),
  );

/**
 * It hangs in folds from the back of the neck.
 * @type {(cloth: Paint, hem: Paint, length: number) => Piece}
 */
export function cape(cloth, hem, length) {
  /** @type {Parameters<typeof turned>[2]} */
  const drape = { sides: 5, gap: 1.9, at: [0, 0, 0.12], size: [1, 1, 0.7] };
  return group(
    turned(cloth, [0.5, 0.09 - length, 0.36, -0.05, 0.2, 0.06, 0.47, 0.09 - length], drape),
    turned(hem, [0.53, -length, 0.5, 0.09 - length, 0.47, 0.09 - length, 0.53, -length], drape),
  );
}
