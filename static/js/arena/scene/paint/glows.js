/** Shapes of light that face the camera: particles, halos, orbs and bubbles. */

import { Batch, shapeDefines } from "arena/scene/paint/batch.js";
import { RAMP } from "arena/scene/paint/glsl.js";
import { ORDER } from "arena/scene/paint/order.js";

export const GLOW = { halo: 0, dot: 1, star: 2, shard: 3, bubble: 4, beam: 5, aura: 6 };

const CAPACITY = 768;

const vertexShader = `
  attribute vec4 place, form, tint;
  varying vec2 vAt;
  varying vec4 vTint;
  varying float vShape;
  void main() {
    vAt = position.xy;
    vTint = tint;
    vShape = form.x;
    vec4 seen = viewMatrix * vec4(place.xyz, 1.0);
    if (int(form.x) == BEAM) {
      seen += viewMatrix * vec4(vAt.x * place.w, (vAt.y + 1.0) * 2.5, 0.0, 0.0);
    } else {
      float c = cos(form.y), s = sin(form.y);
      seen.xy += mat2(c, s, -s, c) * vAt * place.w;
      // Drawn nearer by its radius, so that the ground and what it surrounds don't cut it.
      seen.xyz *= max(0.2, 1.0 + place.w / seen.z);
    }
    gl_Position = projectionMatrix * seen;
  }`;

const fragmentShader = `
  ${RAMP}
  varying vec2 vAt;
  varying vec4 vTint;
  varying float vShape;
  void main() {
    int shape = int(vShape + 0.5);
    float r = length(vAt), blur = fwidth(r) * 1.2;
    float cover = 0.0, white = 0.0, solid = 1.0;
    if (shape == HALO) {
      cover = pow(max(0.0, 1.0 - r), 1.6);
      solid = 0.8;
    } else if (shape == AURA) {
      cover = pow(max(0.0, 1.0 - r), 1.9) * 2.2 * ramp(0.3, 0.42, r);
      white = cover * 0.7;
      solid = 0.6;
    } else if (shape == DOT) {
      cover = ramp(1.0, 0.9 - blur, r);
      white = step(length(vAt - vec2(-0.2, 0.25)), 0.85) * 0.55;
    } else if (shape == STAR) {
      float spike = sqrt(abs(vAt.x)) + sqrt(abs(vAt.y));
      cover = ramp(1.05, 0.9, spike);
      white = ramp(0.85, 0.4, spike);
    } else if (shape == SHARD) {
      cover = ramp(1.0, 0.9 - blur, abs(vAt.x) * 1.7 + abs(vAt.y));
      white = step(0.0, vAt.x) * 0.35;
    } else if (shape == BUBBLE) {
      float shine = ramp(0.17, 0.1, length((vAt - vec2(-0.45, 0.6)) * vec2(0.8, 1.2)));
      cover = ramp(1.0, 1.0 - blur, r) * (0.16 + pow(r, 6.0) * 0.75 + shine * 0.6);
      white = shine + pow(r, 24.0) * 0.6;
    } else {
      cover = ramp(1.0, 0.0, abs(vAt.x)) * ramp(1.0, -1.0, vAt.y);
      white = cover * 0.5;
      solid = 0.7;
    }
    cover = min(cover, 1.0) * vTint.a;
    gl_FragColor = vec4(mix(vTint.rgb, vec3(1.0), min(white, 1.0)) * cover, cover * solid);
  }`;

export class Glows extends Batch {
  constructor() {
    const look = { vertexShader, fragmentShader, defines: shapeDefines(GLOW) };
    super(CAPACITY, ["place", "form", "tint"], look, ORDER.glows);
  }

  /**
   * @param {number} shape
   * @param {number} x
   * @param {number} y
   * @param {number} z
   * @param {number} radius
   * @param {number} color
   */
  add(shape, x, y, z, radius, color, alpha = 1, spin = 0) {
    this.put(x, y, z, radius).put(shape, spin, 0, 0).tint(color, alpha);
  }
}
