/** Gathers colored shapes into one flat-shaded geometry, which costs one draw call. */

import { BufferGeometry, Color, Float32BufferAttribute, MathUtils, Object3D, Vector3 } from "three";

/** @import { ColorRepresentation } from "three" */

/** @typedef {[x: number, y: number, z: number]} Triple */

/**
 * @typedef {object} Placing
 * @property {Triple} [at]
 * @property {number | Triple} [size]
 * @property {Triple} [turn]
 * @property {number} [mottle] How much lighter or darker each facet may be.
 */

const placer = new Object3D();
const paint = new Color();
const corner = new Vector3();

/**
 * From a seeded sequence, so that everyone sees the same meadow.
 * @param {number} least
 * @param {number} most
 */
export function between(least, most) {
  return least + MathUtils.seededRandom() * (most - least);
}

/**
 * @template T
 * @param {T[]} choices
 */
export function oneOf(choices) {
  return choices[Math.floor(between(0, choices.length))];
}

export class Model {
  /** @type {number[]} */
  #positions = [];
  /** @type {number[]} */
  #colors = [];

  /**
   * @param {BufferGeometry} shape
   * @param {ColorRepresentation} color
   * @param {Placing} [placing]
   */
  add(shape, color, { at = [0, 0, 0], size = 1, turn = [0, 0, 0], mottle = 0 } = {}) {
    placer.position.fromArray(at);
    placer.scale.fromArray(typeof size === "number" ? [size, size, size] : size);
    placer.rotation.set(...turn, "YXZ");
    placer.updateMatrix();
    const { position } = shape.attributes;
    const count = (shape.index ?? position).count;
    for (let index = 0; index < count; index++) {
      if (index % 3 === 0) paint.set(color).multiplyScalar(1 + between(-mottle, mottle));
      corner.fromBufferAttribute(position, shape.index?.getX(index) ?? index);
      corner.applyMatrix4(placer.matrix);
      this.#positions.push(corner.x, corner.y, corner.z);
      this.#colors.push(paint.r, paint.g, paint.b);
    }
    return this;
  }

  /**
   * A convex polygon, seen from the side where its corners run counterclockwise.
   * @param {Triple[]} corners
   * @param {ColorRepresentation} color
   */
  face(corners, color) {
    const { r, g, b } = paint.set(color);
    for (let index = 2; index < corners.length; index++) {
      this.#positions.push(...corners[0], ...corners[index - 1], ...corners[index]);
      this.#colors.push(r, g, b, r, g, b, r, g, b);
    }
    return this;
  }

  geometry() {
    const geometry = new BufferGeometry();
    geometry.setAttribute("position", new Float32BufferAttribute(this.#positions, 3));
    geometry.setAttribute("color", new Float32BufferAttribute(this.#colors, 3));
    geometry.computeVertexNormals();
    return geometry;
  }
}
