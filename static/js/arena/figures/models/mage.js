import {
  brows,
  cape,
  eyes,
  GOLD,
  HERO_JOINTS,
  IVORY,
  LEATHER,
  leg,
  rosyFace,
  SKIN,
  WOOD,
} from "arena/figures/anatomy.js";
import {
  ball,
  gem,
  glowing,
  group,
  pair,
  placed,
  plate,
  rod,
  turned,
} from "arena/figures/shapes.js";

/** @import { Livery, Model } from "arena/figures/anatomy.js" */

const SNOW = "#f7f5ff";
const STAR = Array.from({ length: 10 }, (_, point) => {
  const [radius, angle] = [point % 2 ? 0.07 : 0.16, (point * Math.PI) / 5];
  return [radius * Math.sin(angle), radius * Math.cos(angle)];
}).flat();

/** @param {Livery} livery */
const hat = ({ main, deep }) =>
  group(
    turned(main, [0, 0, 0.74, -0.05, 0.75, 0, 0.42, 0.09], { sides: 10 }),
    turned(deep, [0.47, 0.06, 0.41, 0.23, 0.3, 0.23]),
    rod(
      main,
      [0, 0.06, 0, 0.44],
      [0, 0.45, 0, 0.28],
      [0.08, 0.72, 0.02, 0.17],
      [0.32, 0.85, 0.02, 0.09],
      [0.52, 0.7, 0, 0.02],
    ),
    gem(GOLD, [0.09, 0.1, 0.09], [0.55, 0.63, 0]),
    plate(GOLD, STAR, 0.05, { at: [0, 0.2, 0.44], turn: [-0.3, 0, 0] }),
  );

const whiskers = () =>
  group(
    rod(
      SNOW,
      [0, 0.2, 0.16, 0.3],
      [0, 0, 0.28, 0.26],
      [0, -0.22, 0.38, 0.13],
      [0.04, -0.38, 0.48, 0],
    ),
    pair(rod(SNOW, [0.02, 0.26, 0.45, 0.05], [0.16, 0.2, 0.46, 0.08], [0.36, 0.25, 0.4, 0])),
    turned(SNOW, [0.3, 0.05, 0.54, 0.1, 0.51, 0.4, 0.42, 0.7, 0.3, 0.05], { gap: 1.25 }),
    ball("#ffab8a", [0.085, 0.075, 0.09], [0, 0.31, 0.47]),
  );

const staff = () =>
  group(
    rod(WOOD, [0, -0.55, 0, 0.04], [0.02, 0.3, 0, 0.05], [-0.03, 0.75, 0, 0.05], [0, 1, 0, 0.08]),
    pair(rod(GOLD, [0, 0.95, 0, 0.06], [0.2, 1.1, 0, 0.05], [0.25, 1.36, 0, 0])),
    gem(glowing("#38d5ff"), [0.18, 0.3, 0.18], [0, 1.35, 0], [0, 0.5, 0]),
  );

/** @type {Model} */
export const mage = {
  height: 2.65,
  joints: HERO_JOINTS,
  stance: { leftArm: [-0.1, 0, 0.45], rightArm: [-0.7, -0.5, -0.65], weapon: [0.85, 0, 0.85] },
  eyes,
  parts: (livery) => ({
    body: group(
      turned(livery.main, [0.46, -0.18, 0.34, 0.14, 0.35, 0.4, 0.2, 0.6], { size: [1, 1, 0.85] }),
      turned(GOLD, [0, -0.27, 0.5, -0.27, 0.46, -0.18], { size: [1, 1, 0.85] }),
      turned(livery.deep, [0.38, 0.07, 0.365, 0.19, 0.3, 0.2], { size: [1, 1, 0.85] }),
    ),
    head: group(
      rosyFace(),
      brows(SNOW, -0.2),
      whiskers(),
      // Pushed back, so that the face shows from above.
      placed(hat(livery), { at: [0, 0.69, -0.07], turn: [-0.3, 0, 0] }),
    ),
    arm: group(
      turned(livery.main, [0, -0.3, 0.19, -0.3, 0.1, 0.05, 0, 0.08], { sides: 6 }),
      turned(livery.deep, [0, -0.33, 0.21, -0.36, 0.19, -0.28], { sides: 6 }),
      ball(SKIN, [0.13, 0.13, 0.13], HERO_JOINTS.hand),
    ),
    leg: leg(livery.deep, LEATHER),
    back: group(
      cape(livery.deep, GOLD, 0.76),
      plate(IVORY, STAR, 0.04, { at: [0, -0.38, -0.19], turn: [0.16, 0, 0] }),
    ),
    weapon: staff(),
  }),
};
