import {
  arm,
  belt,
  brows,
  cape,
  eyes,
  GOLD,
  HERO_JOINTS,
  INK,
  IRON,
  IVORY,
  LEATHER,
  leg,
  rosyFace,
  STEEL,
  smile,
  tunic,
} from "arena/figures/anatomy.js";
import { ball, box, gem, group, pair, placed, plate, rod, turned } from "arena/figures/shapes.js";

/** @import { Livery, Model } from "arena/figures/anatomy.js" */

const KITE = [0, -0.46, 0.27, -0.2, 0.34, 0.28, 0, 0.38, -0.34, 0.28, -0.27, -0.2];

/** @param {Livery} livery */
const helm = ({ main, deep }) =>
  group(
    turned(STEEL, [0.54, 0.62, 0.47, 0.82, 0.28, 0.97, 0, 1.02], { sides: 10 }),
    turned(STEEL, [0.4, 0.1, 0.57, 0.04, 0.53, 0.25, 0.54, 0.62, 0.4, 0.62, 0.4, 0.1], {
      gap: 0.9,
    }),
    turned(GOLD, [0.4, 0.6, 0.56, 0.6, 0.55, 0.69, 0.5, 0.7], { sides: 10 }),
    // The visor is raised, on a hinge at each ear.
    plate(IRON, [-0.36, 0, 0, -0.07, 0.36, 0, 0.28, 0.2, 0, 0.27, -0.28, 0.2], 0.14, {
      at: [0, 0.74, 0.45],
      turn: [-0.55, 0, 0],
    }),
    ...[-0.16, 0, 0.16].map((x) => box(INK, [0.05, 0.15, 0.04], [x, 0.86, 0.45], [-0.55, 0, 0])),
    pair(ball(GOLD, [0.07, 0.14, 0.14], [0.54, 0.52, 0.04])),
    rod(GOLD, [0, 0.95, 0, 0.12], [0, 1.1, -0.02, 0.08]),
    rod(
      main,
      [0, 1.04, 0.06, 0.06],
      [0, 1.25, -0.06, 0.19],
      [0, 1.24, -0.4, 0.25],
      [0, 0.95, -0.7, 0.2],
      [0, 0.55, -0.8, 0],
    ),
    pair(
      rod(
        deep,
        [0, 1.04, -0.05, 0.05],
        [0.17, 1.08, -0.33, 0.14],
        [0.25, 0.85, -0.56, 0.11],
        [0.25, 0.6, -0.62, 0],
      ),
    ),
  );

const sword = () =>
  group(
    rod(LEATHER, [0, -0.2, 0, 0.045], [0, 0.15, 0, 0.045]),
    gem(GOLD, [0.09, 0.09, 0.09], [0, -0.22, 0]),
    rod(GOLD, [-0.27, 0.23, 0, 0.045], [0, 0.16, 0, 0.08], [0.27, 0.23, 0, 0.045]),
    turned("#f2f7ff", [0.11, 0.18, 0.15, 0.95, 0, 1.22], { sides: 4, size: [1, 1, 0.4] }),
  );

/** @param {Livery} livery */
const shield = ({ main }) =>
  group(
    plate(GOLD, KITE, 0.07),
    plate(main, KITE, 0.11, { size: [0.8, 0.82, 1] }),
    gem(IVORY, [0.15, 0.22, 0.08], [0, 0, 0.05]),
  );

/** @type {Model} */
export const knight = {
  height: 2.5,
  joints: HERO_JOINTS,
  stance: { leftArm: [-0.7, 0.3, 0.45], rightArm: [-0.6, -0.3, -0.5], weapon: [1, -0.2, 0.8] },
  eyes,
  parts: (livery) => ({
    body: group(tunic(livery.main), belt(LEATHER), gem(IVORY, [0.1, 0.12, 0.05], [0, 0.36, 0.3])),
    head: group(rosyFace(), brows(LEATHER, 0.2), smile(), helm(livery)),
    arm: group(arm(IRON, STEEL), ball(STEEL, [0.21, 0.16, 0.21], [0.04, 0.02, 0])),
    leg: leg(IRON, STEEL),
    back: cape(livery.main, IVORY, 0.72),
    weapon: sword(),
    shield: placed(shield(livery), { at: [0.03, -0.5, 0.16], turn: [0.9, 0, -0.3] }),
  }),
};
