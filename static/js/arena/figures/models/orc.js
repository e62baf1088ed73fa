import { eyes, INK, IVORY, LEATHER, WOOD } from "arena/figures/anatomy.js";
import {
  ball,
  box,
  gem,
  glowing,
  group,
  pair,
  placed,
  plate,
  rod,
  turned,
} from "arena/figures/shapes.js";

/** @import { Model } from "arena/figures/anatomy.js" */

// A green orc would be lost in the grass. It is dark, where the players are all pale.
const HIDE = "#514a8c";
const BELLY = "#8d86bd";
const PELT = "#3d2a2a";
const WAR_PAINT = "#e5302a";

const glare = () =>
  group(
    ball(glowing("#ffb020"), [0.085, 0.07, 0.04], [0, 0, 0]),
    gem(INK, [0.04, 0.05, 0.02], [-0.015, 0, 0.035]),
  );

const head = () =>
  group(
    ball(HIDE, [0.42, 0.38, 0.4], [0, 0.26, 0.05], [0, Math.PI / 10, 0]),
    ball(BELLY, [0.45, 0.2, 0.38], [0, 0, 0.2]),
    ball(INK, [0.31, 0.06, 0.25], [0, 0.13, 0.27]),
    ball(BELLY, [0.12, 0.07, 0.09], [0, 0.24, 0.46]),
    pair(
      rod(IVORY, [0.24, 0.05, 0.44, 0.085], [0.32, 0.23, 0.53, 0.065], [0.31, 0.42, 0.52, 0]),
      gem(IVORY, [0.045, 0.07, 0.03], [0.07, 0.14, 0.52]),
      box(PELT, [0.27, 0.085, 0.1], [0.16, 0.46, 0.38], [0, 0.35, 0.4]),
      rod(HIDE, [0.34, 0.28, 0.02, 0.13], [0.56, 0.36, -0.02, 0.11], [0.8, 0.52, -0.1, 0]),
    ),
    ...[0.22, 0.02, -0.18].map((z) =>
      rod(WAR_PAINT, [0, 0.5, z, 0.14], [0, 0.72, z * 1.3, 0.11], [0, 0.95, z * 1.7 - 0.14, 0]),
    ),
  );

const body = () =>
  group(
    ball(HIDE, [0.6, 0.5, 0.48], [0, 0.52, -0.04]),
    ball(BELLY, [0.44, 0.38, 0.4], [0, 0.25, 0.12]),
    turned(PELT, [0, -0.14, 0.52, -0.16, 0.46, 0.1, 0.3, 0.2]),
    turned(LEATHER, [0.5, 0.04, 0.5, 0.18, 0.3, 0.22]),
    ball(IVORY, [0.12, 0.12, 0.07], [0, 0.1, 0.51]),
    ball(PELT, [0.5, 0.3, 0.4], [0, 0.8, -0.16]),
    rod(IVORY, [0, 0.9, -0.35, 0.1], [0, 1.2, -0.6, 0]),
    pair(rod(IVORY, [0.2, 0.72, -0.42, 0.09], [0.32, 0.88, -0.74, 0])),
  );

const arm = () =>
  group(
    rod(HIDE, [0, 0, 0, 0.2], [0.04, -0.3, -0.03, 0.16], [0, -0.55, 0, 0.19]),
    turned(WAR_PAINT, [0.21, -0.54, 0.21, -0.42, 0.1, -0.4]),
    ball(HIDE, [0.24, 0.21, 0.24], [0, -0.66, 0]),
    ball(LEATHER, [0.29, 0.21, 0.29], [0.04, 0.06, 0]),
    rod(IVORY, [0.12, 0.16, 0, 0.1], [0.34, 0.44, 0, 0]),
  );

const club = () =>
  group(
    turned(WOOD, [0, -0.28, 0.08, -0.26, 0.08, 0.3, 0.25, 0.85, 0.21, 1.08, 0, 1.15], { sides: 6 }),
    ...[0, 1, 2, 3, 4, 5].map((stud) =>
      placed(rod(IVORY, [0, 0, 0.14, 0.08], [0, 0.04, 0.4, 0]), {
        at: [0, stud % 2 ? 0.7 : 0.92, 0],
        turn: [0, (stud * Math.PI) / 3, 0],
      }),
    ),
  );

/** @type {Model} */
export const orc = {
  height: 2.2,
  joints: {
    hip: [0.27, 0.46, 0],
    neck: [0, 0.82, 0.26],
    shoulder: [0.62, 0.68, 0],
    hand: [0, -0.66, 0],
    back: [0, 0.1, -0.48],
  },
  stance: {
    body: [0.28, 0, 0],
    head: [-0.35, 0, 0],
    leftArm: [-0.4, 0, 0.3],
    rightArm: [-0.85, -0.2, -0.35],
    weapon: [1.1, 0, 0.6],
  },
  eyes: (look) => eyes(look, glare(), [0.17, 0.36, 0.4]),
  parts: () => ({
    body: body(),
    head: head(),
    arm: arm(),
    leg: group(
      rod(HIDE, [0, 0.05, 0, 0.19], [0, -0.34, 0, 0.16]),
      ball(PELT, [0.22, 0.14, 0.29], [0, -0.33, 0.07]),
    ),
    back: plate(
      WAR_PAINT,
      [-0.24, 0, -0.22, -0.4, -0.08, -0.3, 0.02, -0.44, 0.12, -0.3, 0.23, -0.38, 0.24, 0],
      0.05,
    ),
    weapon: club(),
  }),
};
