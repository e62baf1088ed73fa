import {
  arm,
  belt,
  brows,
  eyes,
  GOLD,
  HERO_JOINTS,
  IVORY,
  LEATHER,
  leg,
  rosyFace,
  SKIN,
  smile,
  tunic,
  WOOD,
} from "arena/figures/anatomy.js";
import { ball, box, gem, group, pair, placed, rod, turned } from "arena/figures/shapes.js";

/** @import { Livery, Model } from "arena/figures/anatomy.js" */
/** @import { Place } from "arena/figures/shapes.js" */

const GINGER = "#e2672b";
const SCARLET = "#f0443c";

/** @type {Place} The hood is a bowl that opens forward. */
const AROUND_FACE = { at: [0, 0.44, 0], turn: [Math.PI / 2 - 0.15, 0, 0] };

/** @param {Livery} livery */
const hood = ({ main }) =>
  group(
    turned(main, [0, -0.6, 0.38, -0.48, 0.57, -0.15, 0.57, 0.2], AROUND_FACE),
    // The pale trim sets even a green hood off from the grass.
    turned(IVORY, [0.56, 0.13, 0.62, 0.17, 0.6, 0.29, 0.49, 0.33, 0.4, 0.1], AROUND_FACE),
    ball(IVORY, [0.14, 0.14, 0.14], [0.2, 0.78, -0.92]),
    rod(
      main,
      [0, 0.66, -0.1, 0.4],
      [0, 0.98, -0.4, 0.23],
      [0.08, 1.02, -0.72, 0.12],
      [0.2, 0.78, -0.92, 0],
    ),
    rod(
      SCARLET,
      [0.4, 0.75, 0.08, 0.02],
      [0.53, 1.02, -0.02, 0.1],
      [0.58, 1.22, -0.18, 0.08],
      [0.56, 1.36, -0.38, 0],
    ),
    gem(GOLD, [0.08, 0.08, 0.08], [0.43, 0.8, 0.1]),
  );

const fringe = () =>
  group(
    rod(GINGER, [0.12, 0.82, 0.2, 0.14], [-0.08, 0.72, 0.35, 0.13], [-0.33, 0.55, 0.33, 0]),
    rod(GINGER, [0.08, 0.82, 0.2, 0.12], [0.24, 0.7, 0.3, 0.11], [0.38, 0.48, 0.28, 0]),
    rod(GINGER, [-0.36, 0.4, 0.2, 0.08], [-0.33, 0.08, 0.3, 0.1], [-0.26, -0.2, 0.36, 0]),
  );

/** @type {(x: number, top: number) => import("arena/figures/shapes.js").Piece} */
const arrow = (x, top) =>
  group(
    rod(WOOD, [x / 2, 0.2, 0, 0.02], [x, top, 0, 0.02]),
    gem(x ? IVORY : SCARLET, [0.07, 0.15, 0.07], [x, top, 0]),
  );

const quiver = () =>
  group(
    turned(LEATHER, [0, -0.36, 0.12, -0.33, 0.16, 0.24, 0, 0.22], { sides: 6 }),
    turned(GOLD, [0.16, 0.17, 0.18, 0.27, 0.12, 0.27], { sides: 6 }),
    arrow(-0.12, 0.48),
    arrow(0, 0.58),
    arrow(0.12, 0.46),
  );

/** @param {number} way Up or down. */
const bowLimb = (way) =>
  group(
    rod(
      WOOD,
      [0, 0, 0, 0.06],
      [0, 0.3 * way, 0, 0.07],
      [0, 0.58 * way, -0.16, 0.055],
      [0, 0.72 * way, -0.36, 0.04],
    ),
    rod(GOLD, [0, 0.7 * way, -0.36, 0.055], [0, 0.88 * way, -0.32, 0]),
  );

const bow = () => group(bowLimb(1), bowLimb(-1), box(IVORY, [0.025, 1.42, 0.025], [0, 0, -0.36]));

/** @type {Model} */
export const archer = {
  height: 2.4,
  joints: HERO_JOINTS,
  stance: { leftArm: [0.1, 0, 0.4], rightArm: [-1.2, -0.7, -0.3], weapon: [1.3, 0, 0.45] },
  eyes,
  parts: (livery) => ({
    body: group(
      tunic(livery.deep),
      belt(LEATHER),
      turned(livery.main, [0.3, 0.3, 0.5, 0.3, 0.42, 0.48, 0.2, 0.62], { size: [1, 1, 0.85] }),
      ball(WOOD, [0.11, 0.12, 0.09], [0.27, 0.04, 0.24]),
    ),
    head: group(
      rosyFace(),
      brows(GINGER, 0.1),
      smile(),
      pair(rod(SKIN, [0.45, 0.38, 0.14, 0.11], [0.62, 0.44, 0.12, 0.09], [0.84, 0.6, 0.04, 0])),
      fringe(),
      hood(livery),
    ),
    arm: arm(IVORY, LEATHER),
    leg: leg("#4a3b52", LEATHER),
    back: placed(quiver(), { at: [0.18, -0.12, -0.3], turn: [-0.25, 0, -0.75] }),
    weapon: placed(bow(), { at: [0, 0.04, 0.08], turn: [0, -0.35, 0] }),
  }),
};
