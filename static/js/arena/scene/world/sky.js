/** The sky, its clouds and the far mountains. They travel with the camera, so never come nearer. */

import { between, Model } from "arena/scene/model.js";
import { TURN } from "arena/scene/motion.js";
import { Color, MathUtils, Mesh, MeshBasicMaterial } from "three";

/** @import { Triple } from "arena/scene/model.js" */

export const HAZE = 0xdcebdc;
const GLOW = new Color(0xffeccb);
const BLUE = new Color(0x7cc4f2);
const WIDE = 1500;

/** @param {number} y */
function skyAt(y) {
  return GLOW.clone().lerp(BLUE, MathUtils.smoothstep(y, -34, 14));
}

/**
 * @param {Model} model
 * @param {number} z
 * @param {number} foot
 * @param {[lit: number, shaded: number]} colors
 */
function mountains(model, z, foot, [lit, shaded]) {
  for (let x = -700; x < 700; x += between(35, 75)) {
    const [height, depth] = [between(48, 66), z + between(0, 4)];
    /** @type {Triple[]} */
    const [peak, left, ridge, right] = [
      [x, foot + height, depth],
      [x - height * 2, foot, depth],
      [x + between(-25, 25), foot, depth],
      [x + height * 2, foot, depth],
    ];
    model.face([peak, left, ridge], lit).face([peak, ridge, right], shaded);
  }
}

/**
 * @param {Model} model
 * @param {number} x
 * @param {number} y
 */
function cloud(model, x, y) {
  const size = between(3.5, 6.5);
  for (const [shift, share] of [
    [-1.5, 0.6],
    [-0.3, 1],
    [1, 0.75],
    [2, 0.45],
  ]) {
    /** @type {Triple[]} */
    const dome = Array.from({ length: 7 }, (_, step) => [
      x + size * (shift + Math.cos((TURN * step) / 12) * share * 1.3),
      y + size * share * Math.sin((TURN * step) / 12),
      -340,
    ]);
    model.face(dome, 0xfffaf0);
  }
}

/** Flat scenery is enough, since the camera always faces it. */
export function sky() {
  const model = new Model();
  const bands = [-200, ...Array.from({ length: 33 }, (_, band) => band * 1.5 - 34), 200];
  for (let band = 1; band < bands.length; band++) {
    const [low, high] = [bands[band - 1], bands[band]];
    model.face(
      [
        [-WIDE, low, -350],
        [WIDE, low, -350],
        [WIDE, high, -350],
        [-WIDE, high, -350],
      ],
      skyAt(low),
    );
  }
  for (let x = -700; x < 700; x += between(45, 90)) cloud(model, x, between(-14, 0));
  for (let x = -700; x < 700; x += between(90, 170)) cloud(model, x, between(12, 60));
  mountains(model, -330, -78, [0xd3dcea, 0xb9cbe4]);
  mountains(model, -315, -87, [0xc4dcd4, 0xadcdd0]);
  const mesh = new Mesh(
    model.geometry(),
    new MeshBasicMaterial({ vertexColors: true, fog: false }),
  );
  // Last of the solid things, so that only the part that shows is painted.
  mesh.renderOrder = 1;
  return mesh;
}
