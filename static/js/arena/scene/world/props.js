/** Things that stand about: rocks in the arena, and bushes and woods outside it. */

import { between, Model, oneOf } from "arena/scene/model.js";
import { TURN } from "arena/scene/motion.js";
import { heightAt } from "arena/scene/world/land.js";
import { ConeGeometry, CylinderGeometry, DodecahedronGeometry, IcosahedronGeometry } from "three";

const BOULDER = new DodecahedronGeometry(1);
const LUMP = new IcosahedronGeometry(1);
const SPIRE = new ConeGeometry(1, 1, 5, 1, true).translate(0, 0.5, 0);
const STALK = new CylinderGeometry(0.8, 1, 1, 5, 1, true).translate(0, 0.5, 0);
const STONE = 0xa9a9b2;
const LEAVES = [0x4c9f48, 0x5fae4a, 0x3f9450, 0x7bb84c];
const NEEDLES = [0x2f8358, 0x3c9159, 0x4a9a52];

/** Each is knee-high, so that it hides nobody. */
export const ROCKS = [
  [8, -7],
  [-9, 8],
  [12, 13],
  [-19, -8],
  [-8, -22],
  [21, -9],
  [-25, 18],
  [26, 20],
  [-6, 25],
  [18, -26],
];

export function rocks() {
  const model = new Model();
  for (const [x, z] of ROCKS) {
    const size = between(0.7, 1);
    const angle = between(0, TURN);
    model.add(BOULDER, STONE, {
      at: [x, 0.15, z],
      size: [size * 1.15, size * 0.7, size * 0.9],
      turn: [0.2, angle, 0.15],
      mottle: 0.08,
    });
    model.add(LUMP, STONE, {
      at: [x + Math.sin(angle) * size, 0.08, z + Math.cos(angle) * size],
      size: [0.45, 0.32, 0.4],
      turn: [0.3, angle, 0],
      mottle: 0.08,
    });
    for (const height of [0.3, 0.18]) {
      const [footX, footZ] = [x + (height - 0.5) * 4, z + size + height - 0.2];
      model.add(STALK, 0xfff3dc, { at: [footX, 0, footZ], size: [0.06, height, 0.06] });
      model.add(SPIRE, 0xe8553f, {
        at: [footX, height, footZ],
        size: [height * 0.75, height * 0.6, height * 0.75],
      });
    }
  }
  return model.geometry();
}

/** @param {number} halfWidth The arena's. */
export function outskirts(halfWidth) {
  const model = new Model();
  for (let bush = 0; bush < 96; bush++) {
    const [along, out] = [between(-38, 38), halfWidth + between(3.4, 9)];
    const [x, z] = oneOf([
      [along, -out],
      [along, out],
      [out, along],
      [-out, along],
    ]);
    if (Math.abs(along) < 5) continue;
    // On the camera's side, a tall bush would hide a player.
    const size = z > halfWidth ? between(0.45, 0.7) : between(0.8, 1.5);
    const color = oneOf(LEAVES);
    for (const side of [-1, 0, 1]) {
      const radius = side ? size * between(0.55, 0.75) : size;
      model.add(side ? LUMP : BOULDER, color, {
        at: [x + side * size * 0.9, radius * 0.45, z + between(-0.4, 0.4)],
        size: radius,
        turn: [between(0, TURN), between(0, TURN), 0],
        mottle: 0.07,
      });
    }
  }
  for (let wood = 0; wood < 44; wood++) {
    const [bearing, distance] = [between(-1.7, 1.7), between(88, 135)];
    for (let count = 0; count < 6; count++) {
      const x = Math.sin(bearing) * distance + between(-7, 7);
      const z = -Math.cos(bearing) * distance + between(-7, 7);
      const size = between(1.1, 1.8);
      model.add(SPIRE, oneOf(NEEDLES), {
        at: [x, heightAt(x, z) - 0.6, z],
        size: [size, size * 3, size],
      });
    }
  }
  return model.geometry();
}
