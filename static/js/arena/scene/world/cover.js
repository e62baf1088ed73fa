/** What lies on the grass: worn paths, a ring of flagstones, tufts and flowers. */

import { between, Model, oneOf } from "arena/scene/model.js";
import { TURN } from "arena/scene/motion.js";
import { grassAt } from "arena/scene/world/land.js";
import { Color } from "three";

/** @import { ColorRepresentation } from "three" */
/** @import { Triple } from "arena/scene/model.js" */

const SPREAD = 40;
const PLAZA = 5.6;
const WORN = 0xa9b662;
const EARTH = 0xd2b57c;
const JOINTS = 0x93935f;
const STONES = [0xcfc6b4, 0xc4bcae, 0xd9cfba, 0xb9b4aa];
const INLAY = [0xd99a6c, 0xe3b878];
const PETALS = [0xffffff, 0xffffff, 0xffdf5e, 0xff9ec4, 0xc5a8ff];
const POLLEN = 0xffb62e;

/**
 * How far the path has wandered from the straight line, this far out from the middle.
 * @param {number} along
 */
function bend(along) {
  return Math.sin(along * 0.17) * 2.6 + Math.sin(along * 0.41) * 0.6;
}

/** @param {number} along */
function tapering(along) {
  return Math.min(1, (SPREAD + 1 - Math.abs(along)) / 7);
}

/**
 * @param {number} x
 * @param {number} z
 */
function isBare(x, z) {
  return (
    Math.hypot(x, z) < PLAZA + 0.7 || Math.abs(x - bend(z)) < 1.4 || Math.abs(z + bend(x)) < 1.4
  );
}

/**
 * A rough round patch, lying flat.
 * @param {Model} model
 * @param {Triple} middle
 * @param {number} radius
 * @param {ColorRepresentation} color
 */
function patch(model, [x, y, z], radius, color, sides = 6) {
  const start = between(0, TURN);
  /** @type {Triple[]} */
  const corners = Array.from({ length: sides }, (_, side) => {
    const angle = start + (TURN * (side + between(-0.2, 0.2))) / sides;
    return [x + Math.sin(angle) * radius, y, z + Math.cos(angle) * radius];
  });
  model.face(corners, color);
}

/**
 * @param {Model} model
 * @param {(along: number, y: number, across: number) => Triple} spot
 */
function path(model, spot) {
  for (const [color, width, y] of [
    [WORN, 1.55, 0.01],
    [EARTH, 1, 0.02],
  ]) {
    /** @param {number} along */
    const edges = (along) =>
      [-1, 1].map((side) => spot(along, y, side * width * between(0.78, 1.2) * tapering(along)));
    let last = edges(-SPREAD - 1);
    for (let along = -SPREAD; along <= SPREAD + 1; along++) {
      const next = edges(along);
      const tone = new Color(color).multiplyScalar(between(0.97, 1.03));
      model.face([last[0], next[0], next[1], last[1]], tone);
      last = next;
    }
  }
  for (let along = 5 - SPREAD; along < SPREAD - 5; along += between(0.3, 1.3)) {
    if (Math.abs(along) < PLAZA + 1) continue;
    patch(model, spot(along, 0.03, between(-0.9, 0.9)), between(0.07, 0.26), oneOf(STONES), 5);
  }
}

/** @param {Model} model */
function plaza(model) {
  patch(model, [0, 0.01, 0], PLAZA + 1, WORN, 22);
  patch(model, [0, 0.03, 0], PLAZA + 0.2, JOINTS, 36);
  /** @type {(angle: number, radius: number, y?: number) => Triple} */
  const polar = (angle, radius, y = 0.04) => [
    Math.sin(angle) * radius,
    y,
    Math.cos(angle) * radius,
  ];
  /** @type {[inner: number, outer: number, count: number, colors: number[]][]} */
  const rings = [
    [1.9, 3, 12, STONES],
    [3.08, 4.1, 17, STONES],
    [4.18, 4.55, 30, INLAY],
    [4.63, PLAZA, 24, STONES],
  ];
  for (const [inner, outer, count, colors] of rings) {
    for (let stone = 0; stone < count; stone++) {
      const from = inner + (TURN * stone) / count + 0.04 / inner;
      const to = from + TURN / count - 0.08 / inner;
      const rim = outer + between(-0.04, 0.03);
      const corners = [polar(from, inner), polar(from, rim), polar(to, rim), polar(to, inner)];
      model.face(corners, oneOf(colors));
    }
  }
  patch(model, [0, 0.04, 0], 1.8, STONES[2], 24);
  for (let ray = 0; ray < 8; ray++) {
    const angle = (TURN * ray) / 8;
    const [hub, tip] = [polar(0, 0, 0.05), polar(angle, ray % 2 ? 1.15 : 1.65, 0.05)];
    model.face([hub, polar(angle - TURN / 16, 0.6, 0.05), tip], INLAY[0]);
    model.face([hub, tip, polar(angle + TURN / 16, 0.6, 0.05)], INLAY[1]);
  }
}

/**
 * Blades have one side, which faces the camera.
 * @param {Model} model
 * @param {number} x
 * @param {number} z
 */
function tuft(model, x, z) {
  const color = grassAt(x, z).multiplyScalar(oneOf([0.66, 0.74, 1.3]));
  const size = between(0.7, 1.35);
  for (const lean of [-1, 0, 1]) {
    const foot = x + lean * 0.07 * size;
    const height = (lean ? between(0.18, 0.28) : 0.36) * size;
    /** @type {Triple[]} */
    const blade = [
      [foot - 0.05 * size, 0, z],
      [foot + 0.05 * size, 0, z],
      [foot + lean * 0.13 * size + between(-0.04, 0.04), height, z + between(-0.1, 0.05)],
    ];
    model.face(blade, color);
  }
}

/**
 * @param {Model} model
 * @param {number} x
 * @param {number} z
 * @param {number} color
 */
function flower(model, x, z, color) {
  const [y, radius] = [between(0.16, 0.3), between(0.11, 0.17)];
  tuft(model, x, z - 0.08);
  const start = between(0, TURN);
  /** @type {(petal: number, out: number, lift?: number) => Triple} It leans to the camera. */
  const point = (petal, out, lift = 0) => {
    const angle = start + (TURN * petal) / 5;
    const forward = Math.cos(angle) * out * radius;
    return [x + Math.sin(angle) * out * radius, y + lift - forward * 0.6, z + forward * 0.8];
  };
  const petals = [0, 1, 2, 3, 4];
  for (const petal of petals)
    model.face([point(0, 0), point(petal, 1), point(petal + 0.7, 1)], color);
  model.face(
    petals.map((petal) => point(petal, 0.36, 0.02)),
    POLLEN,
  );
}

/**
 * @param {number} clumps
 * @param {number} each
 * @param {(x: number, z: number, clump: number) => void} plant
 */
function sow(clumps, each, plant) {
  for (let clump = 0; clump < clumps; clump++) {
    const [middleX, middleZ] = [between(-SPREAD, SPREAD), between(-SPREAD, SPREAD)];
    for (let count = 0; count < each; count++) {
      const [x, z] = [middleX + between(-1, 1), middleZ + between(-1, 1)];
      if (!isBare(x, z)) plant(x, z, clump);
    }
  }
}

export function cover() {
  const model = new Model();
  path(model, (along, y, across) => [bend(along) + across, y, along]);
  path(model, (along, y, across) => [along, y, -bend(along) - across]);
  plaza(model);
  sow(900, 3, (x, z) => tuft(model, x, z));
  sow(150, 4, (x, z, clump) => flower(model, x, z, PETALS[clump % PETALS.length]));
  const geometry = model.geometry();
  // Blades are lit as the ground is, so that they read as grass and not as spikes.
  const { normal } = geometry.attributes;
  for (let index = 0; index < normal.count; index++) normal.setXYZ(index, 0, 1, 0);
  return geometry;
}
