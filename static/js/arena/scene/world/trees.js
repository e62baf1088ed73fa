/** The trees, which turn see-through when something that matters is behind them. */

import { between, Model } from "arena/scene/model.js";
import { eased, TURN } from "arena/scene/motion.js";
import { ORDER } from "arena/scene/paint/order.js";
import {
  ConeGeometry,
  CylinderGeometry,
  Group,
  IcosahedronGeometry,
  Mesh,
  MeshLambertMaterial,
  Ray,
  Vector3,
} from "three";

/** @import { BufferGeometry } from "three" */
/** @import { Chase } from "arena/scene/chase.js" */
/** @import { Spot, View } from "arena/types.js" */

const BARK = 0x8f6242;
const TRUNK = new CylinderGeometry(0.6, 1, 1, 6).translate(0, 0.5, 0);
const PUFF = new IcosahedronGeometry(1, 1);
const TIER = new ConeGeometry(1, 1, 7).translate(0, 0.5, 0);
const CROWN_HEIGHT = 3.5;
const CROWN_RADIUS = 2.3;
const SEE_THROUGH = 0.3;
// A crown this near the camera would fill the screen.
const LOOMING = 6.5;
const FIGHT_RANGE = 22;
const PICKUP_RANGE = 12;

/** @param {number} color */
function broadleaf(color) {
  const model = new Model()
    .add(TRUNK, BARK, { size: [0.36, 2.8, 0.36], mottle: 0.08 })
    .add(TRUNK, BARK, { size: [0.55, 0.4, 0.55], turn: [0, 0.5, 0] })
    .add(PUFF, color, { at: [0, 4, 0], size: [1.5, 1.3, 1.5], mottle: 0.07 });
  const start = between(0, TURN);
  for (let bough = 0; bough < 4; bough++) {
    const angle = start + (TURN * bough) / 4;
    model.add(TRUNK, BARK, { at: [0, 1.5, 0], size: [0.14, 1.5, 0.14], turn: [0.75, angle, 0] });
    model.add(PUFF, color, {
      at: [Math.sin(angle) * 1.15, between(2.9, 3.4), Math.cos(angle) * 1.15],
      size: between(0.85, 1.1),
      turn: [angle, angle, 0],
      mottle: 0.07,
    });
  }
  return model;
}

/** @param {number} color */
function pine(color) {
  const model = new Model().add(TRUNK, BARK, { size: [0.36, 1.8, 0.36], mottle: 0.08 });
  for (let tier = 0; tier < 4; tier++) {
    const radius = 1.85 - tier * 0.37;
    model.add(TIER, color, {
      at: [0, 1.3 + tier * 0.9, 0],
      size: [radius, 1.8, radius],
      turn: [between(-0.05, 0.05), between(0, TURN), 0],
      mottle: 0.08,
    });
  }
  return model;
}

/** @type {[x: number, z: number, grow: (color: number) => Model, color: number][]} */
const GROVE = [
  [-11, -12, broadleaf, 0xf7a8c4],
  [13, -15, broadleaf, 0x62b548],
  [-24, -24, pine, 0x35905c],
  [8, -26, pine, 0x35905c],
  [25, -24, broadleaf, 0xf2a33c],
  [-24, 7, broadleaf, 0x62b548],
  [23, 8, broadleaf, 0xf7a8c4],
  [-15, 22, broadleaf, 0xf2a33c],
  [17, 24, pine, 0x35905c],
];

const sightline = new Ray();
const crown = new Vector3();
const target = new Vector3();

/**
 * Whether `crown` stands between the start of `sightline` and any of these.
 * @param {(Spot & {visible?: boolean})[]} spots
 * @param {number} range Those further off don't matter yet.
 */
function hidesAny(spots, range) {
  for (const { x, z, visible } of spots) {
    target.set(x, 1, z);
    if (visible === false || z > crown.z + 1 || target.distanceTo(sightline.origin) > range)
      continue;
    if (sightline.lookAt(target).distanceToPoint(crown) < CROWN_RADIUS) return true;
  }
  return false;
}

/**
 * @param {View} view
 * @param {number} distance From the camera to its focus.
 */
function isInTheWay({ players, enemies, orbs, powerUps }, distance) {
  return (
    crown.distanceTo(sightline.origin) < LOOMING ||
    hidesAny(players, FIGHT_RANGE + distance) ||
    hidesAny(enemies, FIGHT_RANGE + distance) ||
    hidesAny(orbs, PICKUP_RANGE + distance) ||
    hidesAny(powerUps, PICKUP_RANGE + distance)
  );
}

export class Trees {
  /** @type {Mesh<BufferGeometry, MeshLambertMaterial>[]} */
  trees = GROVE.map(([x, z, grow, color]) => {
    const material = new MeshLambertMaterial({ vertexColors: true, transparent: true });
    const tree = new Mesh(grow(color).geometry(), material);
    tree.position.set(x, 0, z);
    tree.castShadow = true;
    return tree;
  });
  root = new Group().add(...this.trees);

  /**
   * @param {number} seconds
   * @param {Chase} chase
   * @param {View | null} view
   */
  update(seconds, { camera, focus }, view) {
    sightline.origin.copy(camera.position);
    const distance = camera.position.distanceTo(focus);
    for (const tree of this.trees) {
      const { position, material } = tree;
      crown.copy(position).setY(CROWN_HEIGHT);
      const opacity = view && isInTheWay(view, distance) ? SEE_THROUGH : 1;
      material.opacity += (opacity - material.opacity) * eased(9, seconds);
      tree.renderOrder = material.opacity > 0.9 ? ORDER.solidTree : ORDER.fadedTree;
    }
  }
}
