/** Flinching, spawning, falling and guarding, and which motions each kind of figure has. */

import { NOVA, SHOT, SLAM, SLASH, SMASH, SPIN, WHIRLWIND } from "arena/figures/blows.js";
import { clip, rowOf } from "arena/figures/poses.js";

/** @import { Kind } from "arena/figures/rig.js" */
/** @import { Clip, Pose } from "arena/figures/poses.js" */

/** @type {Pose} */
const REELING = {
  body: [-0.45, 0, 0.1],
  head: [-0.3, 0, 0.15],
  leftArm: [-0.9, 0, 1.1],
  leftLeg: [-0.6, 0, 0.1],
  size: [0, -0.18, 0.2],
};
const FLINCH = clip(
  [0, {}],
  [0.05, REELING],
  [0.15, { ...REELING, size: [0, 0.06, 0] }],
  [0.28, { head: [0.15, 0, -0.1] }],
  [0.4, {}],
);

const SPAWN = clip(
  [0, { size: [-0.95, 0, 0] }],
  [
    0.2,
    {
      leftArm: [0, 0, 1.7],
      rightArm: [0, 0, -2],
      weapon: [0, 0, 2.3],
      shift: [0, 0.7, 0],
      size: [0, 0.25, 0.3],
    },
  ],
  [0.38, { size: [0, -0.24, 0] }],
  [0.5, { size: [0, 0.07, 0] }],
  [0.62, {}],
);

/** @type {Pose} It names every channel, so that the dead lie still. */
const FALLEN = {
  whole: [-1.42, 0, 0],
  body: [0, 0, 0],
  head: [0.15, 0.35, 0],
  leftArm: [0.3, 0, 1.3],
  rightArm: [0.3, 0, -1.2],
  leftLeg: [-0.2, 0, 0.35],
  rightLeg: [0.1, 0, -0.3],
  back: [-0.1, 0, 0],
  weapon: [-0.5, 0, 2.3],
  shift: [0, 0.22, 0.8],
  size: [0, 0, 0],
};
export const DEATH = clip(
  [0, {}],
  [0.16, { ...FALLEN, whole: [-0.6, 0, 0], shift: [0, 0.8, 0.2], size: [0, 0.15, 0] }],
  [0.38, { ...FALLEN, leftLeg: [-1.2, 0, 0.3], rightLeg: [-0.9, 0, -0.3], size: [0, -0.12, 0] }],
  [0.5, { ...FALLEN, whole: [-1.3, 0, 0], shift: [0, 0.4, 0.8] }],
  [0.66, FALLEN],
);

/** @type {Pose} */
const BRACED = {
  head: [0.05, 0, 0],
  leftLeg: [-0.45, 0, 0.2],
  rightLeg: [0.45, 0, -0.2],
  shift: [0, -0.03, 0],
  size: [0, -0.1, 0],
};
const PARRY = rowOf({
  ...BRACED,
  body: [0.12, 0, 0],
  leftArm: [-1.7, -0.1, 0],
  rightArm: [-1.7, 0.1, 0],
  weapon: [1.7, 0, -1.35],
});
const SHIELD_UP = rowOf({
  ...BRACED,
  body: [0.15, -0.55, 0],
  head: [0.05, 0.5, 0],
  leftArm: [-1.35, 0.1, 0.3],
  rightArm: [0.1, 0, -0.8],
  weapon: [1, 0, 0.8],
});

/** @typedef {"attack" | "skill" | "hit" | "spawn"} Motion */
/** @typedef {Record<Motion, Clip[]> & {guard: Float32Array}} Repertoire A motion's clips play together. */

/** @type {Omit<Repertoire, "skill">} */
const USUAL = { attack: [SLASH], hit: [FLINCH], spawn: [SPAWN], guard: PARRY };

/** @type {Record<Kind, Repertoire>} */
export const REPERTOIRES = {
  knight: { ...USUAL, skill: [WHIRLWIND, SPIN], guard: SHIELD_UP },
  archer: { ...USUAL, skill: [SHOT] },
  mage: { ...USUAL, skill: [NOVA] },
  demon: { ...USUAL, skill: [SLAM] },
  orc: { ...USUAL, attack: [SMASH], skill: [SLAM] },
};
