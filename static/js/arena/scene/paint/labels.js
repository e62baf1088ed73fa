/** Text and bars that face the camera. They are pinned to the world but sized in CSS pixels. */

import { Batch } from "arena/scene/paint/batch.js";
import { DENSITY, Lettering, SHEET } from "arena/scene/paint/lettering.js";
import { ORDER } from "arena/scene/paint/order.js";
import { Vector2, Vector3 } from "three";

/** @import { Cell, Digits } from "arena/scene/paint/lettering.js" */

export const SIGN = { none: -1, plus: 10, minus: 11 };
const CAPACITY = 256;
const TROUGH = 0x1d1b33;

const vertexShader = `
  uniform vec2 screen;
  uniform float ratio;
  attribute vec4 pin, box, cell, tint;
  varying vec2 vUv, vAt;
  varying vec4 vTint;
  varying vec3 vPill;
  void main() {
    vec4 clip = projectionMatrix * viewMatrix * vec4(pin.xyz, 1.0);
    // On whole pixels, letters stay crisp.
    vec2 pixels = floor(screen * ratio);
    vec2 anchor = floor((clip.xy / clip.w * 0.5 + 0.5) * pixels + 0.5);
    vAt = position.xy * box.zw * 0.5;
    vec2 corner = (anchor + (box.xy + vAt) * pin.w * ratio) / pixels * 2.0 - 1.0;
    gl_Position = clip.w > 1.0 ? vec4(corner, 0.0, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
    vUv = (cell.xy + (position.xy * vec2(0.5, -0.5) + 0.5) * cell.zw) / vec2(${SHEET.width}, ${SHEET.height});
    vTint = tint;
    vPill = vec3(box.zw * 0.5, cell.z > 0.0 ? 0.0 : pin.w * ratio);
  }`;

const fragmentShader = `
  uniform sampler2D sheet;
  varying vec2 vUv, vAt;
  varying vec4 vTint;
  varying vec3 vPill;
  void main() {
    vec4 ink = texture2D(sheet, vUv);
    if (vPill.z > 0.0) {
      float radius = min(vPill.x, vPill.y);
      float inside = radius - length(max(abs(vAt) - vPill.xy + radius, 0.0));
      ink = vec4(vec3(0.92 + 0.14 * vAt.y / vPill.y), 1.0) * clamp(inside * vPill.z + 0.5, 0.0, 1.0);
    }
    gl_FragColor = vec4(ink.rgb * vTint.rgb, ink.a) * vTint.a;
  }`;

export class Labels extends Batch {
  /** The screen's size, in CSS pixels. */
  screen;
  #pin = new Vector3();
  #scale = 1;
  #alpha = 1;

  constructor() {
    const lettering = new Lettering();
    const uniforms = {
      sheet: { value: lettering.texture },
      screen: { value: new Vector2(1, 1) },
      ratio: { value: 1 },
    };
    const look = { vertexShader, fragmentShader, uniforms, depthTest: false };
    super(CAPACITY, ["pin", "box", "cell", "tint"], look, ORDER.labels);
    this.lettering = lettering;
    this.screen = uniforms.screen.value;
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} ratio
   */
  resize(width, height, ratio) {
    this.screen.set(width, height);
    this.mesh.material.uniforms.ratio.value = ratio;
  }

  /**
   * Where the pieces that follow are hung. Each is placed so many pixels `up` from there.
   * @param {number} x
   * @param {number} y
   * @param {number} z
   */
  pin(x, y, z, scale = 1, alpha = 1) {
    this.#pin.set(x, y, z);
    this.#scale = scale;
    this.#alpha = alpha;
  }

  /** @param {number} alpha Of the pieces that follow. */
  fade(alpha) {
    this.#alpha = alpha;
  }

  /**
   * @param {Cell} cell
   * @param {number} up
   * @param {number} color
   */
  text({ x, y, width, height }, up, color, right = 0) {
    this.#box(right, up, width / DENSITY, height / DENSITY);
    this.put(x, y, width, height).tint(color, this.#alpha);
  }

  /**
   * @param {Digits} digits
   * @param {number} value Whole, and not negative.
   * @param {number} up
   * @param {number} color
   */
  number({ cells, advance }, value, up, color, sign = SIGN.none) {
    let count = 1;
    while (value >= 10 ** count) count++;
    const step = advance / DENSITY;
    let right = (-step * (sign === SIGN.none ? count - 1 : count)) / 2;
    if (sign !== SIGN.none) {
      this.text(cells[sign], up, color, right);
      right += step;
    }
    for (let place = count - 1; place >= 0; place--, right += step) {
      this.text(cells[Math.floor(value / 10 ** place) % 10], up, color, right);
    }
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} up
   * @param {number} share How full it is.
   * @param {number} lately How full it was a moment ago, which shows in white.
   * @param {number} color
   */
  bar(width, height, up, share, lately, color) {
    this.pill(0, up, width + 4, height + 4, TROUGH);
    if (lately > share) this.pill((width * (lately - 1)) / 2, up, width * lately, height, 0xffffff);
    this.pill((width * (share - 1)) / 2, up, width * share, height, color);
  }

  /** @type {(right: number, up: number, width: number, height: number, color: number) => void} */
  pill(right, up, width, height, color) {
    this.#box(right, up, width, height);
    this.put(0, 0, 0, 0).tint(color, this.#alpha);
  }

  /** @type {(right: number, up: number, width: number, height: number) => void} */
  #box(right, up, width, height) {
    const { x, y, z } = this.#pin;
    this.put(x, y, z, this.#scale).put(right, up, width, height);
  }
}
