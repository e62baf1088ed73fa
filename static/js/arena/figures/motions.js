/** The set motions. A blow lands as it is struck, so each winds up for a few frames at most. */

import { clip, rowOf } from "arena/figures/poses.js";

/** @import { Kind } from "arena/figures/rig.js" */
/** @import { Clip, Pose } from "arena/figures/poses.js" */

const TURN = 2 * Math.PI;

/** @type {Pose} */
const DRAWN_BACK = {
  body: [-0.1, -0.8, 0],
  head: [0, 0.5, 0],
  rightArm: [-2, -1.2, 0],
  weapon: [2.1, 0, 0],
  size: [0, -0.08, 0],
};
/** @type {Pose} */
const SWUNG = {
  body: [0.25, 0.8, 0],
  head: [-0.2, -0.5, 0],
  leftArm: [0.5, 0, 0.7],
  rightArm: [-1.5, 0.5, 0],
  weapon: [2.8, 0, 0],
  shift: [0, 0, 0.35],
};
const SLASH = clip(
  [0, {}],
  [0.045, DRAWN_BACK],
  [0.14, SWUNG],
  [0.24, { ...SWUNG, body: [0.3, 0.95, 0] }],
  [0.48, {}],
);

/** @type {Pose} */
const HEAVED = {
  body: [-0.35, -0.2, 0],
  rightArm: [-2.9, 0, -0.4],
  leftArm: [-2.4, 0, 0.6],
  weapon: [2, 0, 0],
  size: [0, 0.14, 0.3],
};
/** @type {Pose} */
const SMASHED = {
  body: [0.6, 0.35, 0],
  head: [-0.5, -0.2, 0],
  rightArm: [-1.6, 0, 0],
  leftArm: [0.4, 0, 0.9],
  weapon: [2.7, 0, 0],
  shift: [0, 0, 0.3],
  size: [0, -0.2, 0.2],
};
const SMASH = clip(
  [0, {}],
  [0.07, HEAVED],
  [0.16, SMASHED],
  [0.36, { ...SMASHED, size: [0, -0.04, 0] }],
  [0.7, {}],
);

/** @type {Pose} */
const OUTFLUNG = {
  body: [-0.1, 0, -0.12],
  leftArm: [0, 0, 1.4],
  rightArm: [0, 0, -1.5],
  weapon: [3, 0, 0],
  back: [1.1, 0, 0],
  leftLeg: [0.5, 0, 0.3],
  shift: [0, 0.25, 0],
};
/** Two whole turns, which need no turning back. */
const SPIN = clip([0, { whole: [0, 0, 0] }], [0.55, { whole: [0, 2 * TURN, 0] }]);
const WHIRLWIND = clip(
  [0, {}],
  [0.07, OUTFLUNG],
  [0.45, OUTFLUNG],
  [0.57, { size: [0, -0.16, 0] }],
  [0.72, {}],
);

/** @type {Pose} */
const AIMED = {
  body: [0, 1, 0],
  head: [0, -0.9, 0],
  rightArm: [-1.6, -1, 0],
  leftArm: [-1.6, -1.3, 0],
  weapon: [1.6, 0, 0.45],
  size: [0, -0.08, 0],
};
/** @type {Pose} */
const LOOSED = {
  ...AIMED,
  body: [-0.1, 1.1, -0.2],
  leftArm: [-1.9, 1.3, 0],
  leftLeg: [0.5, 0, 0.1],
  rightLeg: [-0.6, 0, 0],
  back: [0.4, 0, 0],
  shift: [0, 0.1, -0.35],
  size: [0, 0.06, 0],
};
const SHOT = clip(
  [0, {}],
  [0.06, AIMED],
  [0.15, LOOSED],
  [0.38, { ...AIMED, leftArm: [-1.4, 1.2, 0], shift: [0, 0, -0.25] }],
  [0.62, {}],
);

/** @type {Pose} */
const RAISED = {
  body: [-0.2, 0, 0],
  head: [-0.3, 0, 0],
  leftArm: [0, 0, 2],
  rightArm: [0, 0, -2.2],
  weapon: [0, 0, 2.3],
  leftLeg: [0.4, 0, 0.2],
  rightLeg: [0.2, 0, -0.2],
  back: [1, 0, 0],
  shift: [0, 0.6, 0],
  size: [0, 0.14, 0.3],
};
const NOVA = clip(
  [0, {}],
  [0.05, { size: [0, -0.22, 0] }],
  [0.17, RAISED],
  [0.45, { ...RAISED, shift: [0, 0.7, 0], size: [0, 0, 0.3] }],
  [0.62, { size: [0, -0.15, 0] }],
  [0.78, {}],
);

const SLAM = clip(
  [0, {}],
  [
    0.1,
    {
      ...HEAVED,
      leftLeg: [0.7, 0, 0],
      rightLeg: [-0.6, 0, 0],
      shift: [0, 1.1, 0.2],
      size: [0, 0.2, 0.5],
    },
  ],
  [0.19, { ...SMASHED, shift: [0, 0, 0.6], size: [0, -0.3, 0.5] }],
  [0.38, { ...SMASHED, shift: [0, 0, 0.5], size: [0, -0.05, 0.2] }],
  [0.62, {}],
);

const FLINCH = clip(
  [0, {}],
  [
    0.05,
    {
      body: [-0.45, 0, 0.1],
      head: [-0.35, 0, 0.15],
      leftArm: [-0.9, 0, 1.1],
      size: [0, -0.18, 0.2],
    },
  ],
  [0.19, { head: [0.15, 0, -0.1], size: [0, 0.07, 0] }],
  [0.34, {}],
);

const SPAWN = clip(
  [0, { size: [-0.95, 0, 0] }],
  [
    0.2,
    {
      leftArm: [0, 0, 2.2],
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
  weapon: [-0.3, 0, 1.9],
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
