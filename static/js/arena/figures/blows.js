/** Melee and the four skills. A blow lands as it is struck, so it winds up for a few frames at most. */

import { clip } from "arena/figures/poses.js";

/** @import { Pose } from "arena/figures/poses.js" */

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
  rightArm: [-1.75, 0.4, 0],
  weapon: [2.7, 0, 0],
  shift: [0, 0, 0.35],
};
export const SLASH = clip(
  [0, {}],
  [0.045, DRAWN_BACK],
  [0.14, SWUNG],
  [0.24, { ...SWUNG, body: [0.3, 0.95, 0] }],
  [0.48, {}],
);

/** @type {Pose} */
const HEAVED = {
  body: [-0.35, -0.2, 0],
  rightArm: [-2.6, -0.5, -0.3],
  leftArm: [-1.9, 0.9, 0],
  weapon: [2, 0, 0],
  size: [0, 0.14, 0.3],
};
/** @type {Pose} */
const SMASHED = {
  body: [0.45, 0.35, 0],
  head: [-0.5, -0.2, 0],
  rightArm: [-1.7, 0, 0],
  leftArm: [0.4, 0, 0.9],
  weapon: [2.65, 0, 0],
  shift: [0, 0, 0.3],
  size: [0, -0.2, 0.2],
};
export const SMASH = clip(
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
export const SPIN = clip([0, { whole: [0, 0, 0] }], [0.55, { whole: [0, 2 * TURN, 0] }]);
export const WHIRLWIND = clip(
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
  weapon: [1.6, 0, 0.7],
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
export const SHOT = clip(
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
  leftArm: [-0.3, 0, 1.7],
  rightArm: [0, 0, -2],
  weapon: [0, 0, 2.3],
  leftLeg: [0.4, 0, 0.2],
  rightLeg: [0.2, 0, -0.2],
  back: [1, 0, 0],
  shift: [0, 0.6, 0],
  size: [0, 0.14, 0.3],
};
export const NOVA = clip(
  [0, {}],
  [0.05, { size: [0, -0.22, 0] }],
  [0.17, RAISED],
  [0.45, { ...RAISED, shift: [0, 0.7, 0], size: [0, 0, 0.3] }],
  [0.62, { size: [0, -0.15, 0] }],
  [0.78, {}],
);

export const SLAM = clip(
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
