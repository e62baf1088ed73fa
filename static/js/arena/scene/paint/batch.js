/** A fixed number of quads, listed afresh for each frame and drawn in one call. */

import {
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
} from "three";

/** @import { ShaderMaterialParameters } from "three" */

export class Batch {
  #buffer;
  #filled = 0;

  /**
   * Shaders are given colors as the screen takes them, and give theirs multiplied by alpha.
   * @param {number} capacity
   * @param {string[]} fields The vec4 attributes that each quad has.
   * @param {ShaderMaterialParameters} look
   * @param {number} renderOrder
   */
  constructor(capacity, fields, look, renderOrder) {
    const stride = fields.length * 4;
    this.#buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride);
    this.#buffer.setUsage(DynamicDrawUsage);
    const geometry = new InstancedBufferGeometry().setIndex([0, 1, 2, 0, 2, 3]);
    const corners = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0];
    geometry.setAttribute("position", new Float32BufferAttribute(corners, 3));
    fields.forEach((field, index) => {
      geometry.setAttribute(field, new InterleavedBufferAttribute(this.#buffer, 4, index * 4));
    });
    const blended = { transparent: true, premultipliedAlpha: true, depthWrite: false };
    this.mesh = new Mesh(geometry, new ShaderMaterial({ ...blended, ...look }));
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = renderOrder;
  }

  /**
   * The next field of the quad being listed.
   * @param {number} x
   * @param {number} y
   * @param {number} z
   * @param {number} w
   */
  put(x, y, z, w) {
    const { array } = this.#buffer;
    if (this.#filled === array.length) return this;
    array[this.#filled++] = x;
    array[this.#filled++] = y;
    array[this.#filled++] = z;
    array[this.#filled++] = w;
    return this;
  }

  /**
   * @param {number} color Such as 0xff8a65.
   * @param {number} alpha
   */
  tint(color, alpha) {
    return this.put((color >> 16) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255, alpha);
  }

  /** Hands over this frame's list, and starts the next. */
  flush() {
    this.mesh.geometry.instanceCount = this.#filled / this.#buffer.stride;
    this.#buffer.needsUpdate = true;
    this.#filled = 0;
  }
}

/**
 * Lets a shader name its shapes as the code does.
 * @param {Record<string, number>} shapes
 */
export function shapeDefines(shapes) {
  return Object.fromEntries(Object.entries(shapes).map(([name, id]) => [name.toUpperCase(), id]));
}
