/** The arena's bounds: walls of light between stone posts, with banners. */

import { barrier } from "arena/scene/barrier.js";
import { between, Model } from "arena/scene/model.js";
import { TURN } from "arena/scene/motion.js";
import { BoxGeometry, CylinderGeometry, Mesh, OctahedronGeometry } from "three";

/** @import { Triple } from "arena/scene/model.js" */

const HEIGHT = 2.1;
const BAYS = 10;
// Players stop with their middle on the line, so the wall stands a body's width outside it.
const ELBOW_ROOM = 0.9;
const BLOCK = new BoxGeometry().translate(0, 0.5, 0);
const GEM = new OctahedronGeometry();
const STONE = 0xd8cfbd;
const WOOD = 0x8f6242;
const GOLD = 0xffcf4d;
const CLOTHS = [0xe2504c, 0x4a7fe0];

/** @param {number} halfWidth */
export function walls(halfWidth) {
  const toCorner = (halfWidth + ELBOW_ROOM) * Math.SQRT2;
  const square = new CylinderGeometry(toCorner, toCorner, HEIGHT, 4, 1, true, TURN / 8);
  const mesh = new Mesh(square.translate(0, HEIGHT / 2, 0), barrier(0x5cd0ff, 320));
  mesh.material.uniforms.strength.value = 0.85;
  return mesh;
}

/**
 * @param {Model} model
 * @param {number} x
 * @param {number} z
 * @param {number} height
 */
function post(model, x, z, height) {
  model
    .add(BLOCK, STONE, { at: [x, 0, z], size: [0.85, 0.35, 0.85] })
    .add(BLOCK, STONE, { at: [x, 0, z], size: [0.55, height, 0.55] })
    .add(BLOCK, STONE, { at: [x, height, z], size: [0.75, 0.18, 0.75] })
    .add(GEM, 0x8cecff, { at: [x, height + 0.6, z], size: [0.26, 0.4, 0.26], turn: [0, 0.5, 0] });
}

/**
 * A swallow-tailed banner on a pole, turned to the camera.
 * @param {Model} model
 * @param {number} x
 * @param {number} z
 * @param {number} color
 */
function banner(model, x, z, color) {
  model
    .add(BLOCK, WOOD, { at: [x, 0, z], size: [0.13, 4.7, 0.13] })
    .add(BLOCK, WOOD, { at: [x, 4.35, z + 0.1], size: [1.5, 0.1, 0.1] })
    .add(GEM, GOLD, { at: [x, 4.85, z], size: [0.14, 0.24, 0.14] });
  /** @type {(across: number, y: number, out?: number) => Triple} */
  const cloth = (across, y, out = 0) => [x + across, y, z + 0.3 - Math.abs(across) * 0.25 + out];
  for (const side of [-1, 1]) {
    const half = [cloth(0, 4.4), cloth(0, 2.75), cloth(side * 0.6, 2.3), cloth(side * 0.6, 4.4)];
    const badge = [cloth(0, 4.05, 0.02), cloth(0, 3.15, 0.02), cloth(side * 0.3, 3.6, 0.02)];
    model.face(side > 0 ? half : half.reverse(), color);
    model.face(side > 0 ? badge : badge.reverse(), GOLD);
  }
}

/** @param {number} halfWidth */
export function posts(halfWidth) {
  const model = new Model();
  const reach = halfWidth + ELBOW_ROOM;
  const bay = (2 * reach) / BAYS;
  for (let index = 0; index < BAYS; index++) {
    const along = index * bay - reach;
    post(model, along, -reach, HEIGHT);
    post(model, reach, along, HEIGHT);
    post(model, -reach, -along, HEIGHT);
    // Those on the camera's side are kept low, to hide nobody.
    post(model, -along, reach, index ? 0.3 : HEIGHT);

    const [middle, cloth] = [along + bay / 2, CLOTHS[index % 2]];
    banner(model, middle, -reach - 0.8, cloth);
    banner(model, reach + 2.4, middle, cloth);
    banner(model, -reach - 2.4, middle, cloth);
  }
  for (let along = -reach + 0.6; along < reach; along += bay / 5) {
    for (const side of [-reach, reach]) {
      const tone = between(0, 1) < 0.5 ? STONE : 0xc4bcae;
      model.add(BLOCK, tone, { at: [along, 0, side], size: [1.15, between(0.1, 0.18), 0.45] });
      model.add(BLOCK, tone, { at: [side, 0, along], size: [0.45, between(0.1, 0.18), 1.15] });
    }
  }
  return model.geometry();
}
