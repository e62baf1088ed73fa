import {
  arm,
  belt,
  brows,
  eyes,
  GOLD,
  HERO_JOINTS,
  INK,
  IVORY,
  leg,
  skull,
  tunic,
} from "arena/figures/anatomy.js";
import { ball, gem, glowing, group, pair, placed, plate, rod } from "arena/figures/shapes.js";

/** @import { Livery, Model } from "arena/figures/anatomy.js" */

const CRIMSON = "#e8453f";
const SOOT = "#4a2b4f";

const catEye = () =>
  group(
    ball(glowing("#e0b422"), [0.105, 0.095, 0.04], [0, 0, 0]),
    gem(INK, [0.04, 0.09, 0.02], [-0.015, 0, 0.035]),
  );

const grin = () =>
  pair(
    plate(INK, [0, -0.08, 0.14, -0.05, 0.25, 0.06, 0, 0.02], 0.08, {
      at: [0, 0.21, 0.385],
      turn: [0.35, 0.3, 0],
    }),
    rod(IVORY, [0.12, 0.25, 0.4, 0.04], [0.11, 0.12, 0.39, 0]),
  );

/** @param {Livery} livery */
const flamingHair = ({ main }) =>
  group(
    ball(main, [0.45, 0.4, 0.43], [0, 0.52, -0.1]),
    pair(rod(main, [0.2, 0.4, -0.3, 0.18], [0.36, 0.42, -0.5, 0.1], [0.48, 0.56, -0.62, 0])),
    rod(main, [0, 0.68, 0.26, 0.16], [0, 0.96, 0.18, 0.15], [0, 1.2, -0.04, 0]),
    rod(main, [0, 0.7, -0.05, 0.22], [0, 0.98, -0.22, 0.16], [0, 1.12, -0.5, 0]),
    rod(main, [0, 0.55, -0.3, 0.22], [0, 0.66, -0.56, 0.13], [0, 0.8, -0.76, 0]),
  );

/** @param {Livery} livery */
const wing = ({ main }) =>
  group(
    plate(
      main,
      [
        0, 0, 0.5, 0.5, 1.05, 0.16, 0.8, 0.06, 0.76, -0.26, 0.52, -0.12, 0.36, -0.4, 0.2, -0.2, 0,
        -0.26,
      ],
      0.03,
    ),
    rod(SOOT, [0, 0, 0, 0.06], [0.5, 0.5, 0, 0.055], [0.56, 0.68, 0, 0]),
    rod(SOOT, [0.5, 0.5, 0, 0.05], [1.08, 0.14, 0, 0.02]),
    rod(SOOT, [0.5, 0.5, 0, 0.04], [0.76, -0.26, 0, 0.02]),
    rod(SOOT, [0.5, 0.5, 0, 0.04], [0.36, -0.4, 0, 0.02]),
  );

const tail = () =>
  group(
    rod(
      CRIMSON,
      [0, 0.02, -0.22, 0.09],
      [0, -0.15, -0.55, 0.07],
      [0.12, -0.08, -0.85, 0.055],
      [0.2, 0.16, -0.95, 0.04],
    ),
    gem(SOOT, [0.15, 0.2, 0.06], [0.22, 0.27, -0.96], [0, 0, -0.2]),
  );

const trident = () =>
  group(
    rod(SOOT, [0, -0.5, 0, 0.04], [0, 0.95, 0, 0.05]),
    rod(GOLD, [0, 0.85, 0, 0.07], [0, 1.35, 0, 0.04]),
    gem(GOLD, [0.1, 0.2, 0.06], [0, 1.42, 0]),
    pair(
      rod(GOLD, [0, 0.92, 0, 0.06], [0.22, 1, 0, 0.05], [0.26, 1.22, 0, 0.035]),
      gem(GOLD, [0.08, 0.16, 0.05], [0.26, 1.28, 0]),
    ),
  );

/** @type {Model} */
export const demon = {
  height: 2.3,
  joints: HERO_JOINTS,
  stance: { leftArm: [-0.2, 0, 0.5], rightArm: [-0.7, -0.45, -0.6], weapon: [1, 0, 0.85] },
  eyes: (look) => eyes(look, catEye()),
  parts: (livery) => ({
    body: group(tunic(livery.main), belt(SOOT), tail()),
    head: group(
      skull(CRIMSON),
      brows(SOOT, 0.45),
      grin(),
      flamingHair(livery),
      pair(
        rod(
          IVORY,
          [0.26, 0.66, 0.12, 0.14],
          [0.52, 0.8, 0.14, 0.13],
          [0.62, 1.03, 0.14, 0.08],
          [0.5, 1.28, 0.14, 0],
        ),
        rod(CRIMSON, [0.42, 0.36, 0.05, 0.12], [0.74, 0.48, -0.05, 0]),
      ),
    ),
    arm: group(arm(CRIMSON, CRIMSON), ball(livery.deep, [0.18, 0.14, 0.18], [0.03, 0.02, 0])),
    leg: leg(CRIMSON, SOOT),
    back: pair(placed(wing(livery), { at: [0.08, 0, -0.08], turn: [0, 0.35, 0.2] })),
    weapon: trident(),
  }),
};
