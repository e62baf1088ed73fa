/** Shapes that lie flat: blob shadows, the rings under figures, and the sweep of each attack. */

import { Batch, shapeDefines } from "arena/scene/paint/batch.js";
import { RAMP } from "arena/scene/paint/glsl.js";
import { ORDER } from "arena/scene/paint/order.js";

export const MARK = {
  blob: 0,
  ring: 1,
  pointer: 2,
  zone: 3,
  slash: 4,
  wave: 5,
  volley: 6,
  runes: 7,
  cracks: 8,
};

/** Clear of the paths and flagstones. */
export const ON_GROUND = 0.07;
const CAPACITY = 256;
const SHADOW = 0x14303c;

const vertexShader = `
  attribute vec4 place, form, tint;
  varying vec2 vAt;
  varying vec4 vForm, vTint;
  void main() {
    vAt = position.xy;
    vForm = form;
    vTint = tint;
    vec2 ahead = vec2(sin(form.y), cos(form.y));
    vec2 offset = (ahead * vAt.y + vec2(-ahead.y, ahead.x) * vAt.x) * place.w;
    gl_Position = projectionMatrix * viewMatrix * vec4(place.xyz + vec3(offset.x, 0.0, offset.y), 1.0);
  }`;

// A mark's radius is 1, and it faces +y. `arc` is the angle that it spans to each side.
const fragmentShader = `
  ${RAMP}
  varying vec2 vAt;
  varying vec4 vForm, vTint;
  float blur;
  float within(float edge, float value) {
    return ramp(edge, edge - blur, value);
  }
  float line(float middle, float width, float value) {
    return within(width + blur * 0.5, abs(value - middle));
  }
  void main() {
    int shape = int(vForm.x + 0.5);
    float arc = vForm.z, progress = vForm.w;
    float r = length(vAt), angle = atan(vAt.x, vAt.y);
    blur = length(fwidth(vAt)) + 0.001;
    float outside = arc > 3.1 ? -1.0 : (abs(angle) - arc) * r;
    float cover = 0.0, white = 0.0, solid = 1.0;
    if (shape == BLOB) {
      cover = ramp(1.0, 0.35, r);
    } else if (shape == RING) {
      cover = 0.2 * r + line(0.92, 0.07, r);
    } else if (shape == POINTER) {
      white = line(0.66, 0.03, r) + within(0.99, vAt.y + abs(vAt.x) * 1.15) * within(-0.74, -r) * step(0.6, vAt.y);
      cover = white;
    } else if (shape == ZONE) {
      white = ramp(-0.02 - blur, -0.02, max(r - 1.0, outside)) * 0.6;
      cover = 0.2 + 0.3 * r * r + white;
      solid = 0.75;
    } else if (shape == SLASH) {
      float behind = progress * 1.4 - (angle / arc * 0.5 + 0.5);
      float body = ramp(0.0, 0.05, behind) * ramp(1.2, 0.2, behind);
      float inner = 1.0 - 0.45 * body * ramp(0.0, 0.7, -outside);
      cover = body * ramp(inner - 0.04, inner + 0.12, r) * 1.3;
      white = ramp(0.8, 0.95, r);
    } else if (shape == WAVE) {
      cover = ramp(progress - 0.3, progress, r) * within(progress, r);
      cover *= cover;
      white = ramp(progress - 0.07, progress, r);
    } else if (shape == VOLLEY) {
      float lane = floor(angle / arc * 2.3 + 0.5);
      float across = abs(angle - lane * arc / 2.3) * r;
      float behind = progress - r;
      float head = within(behind * 0.4, across) * within(0.11, behind);
      float tail = ramp(0.6, 0.0, behind) * step(0.05, behind);
      white = head + within(0.008 + blur * 0.5, across) * tail;
      cover = white + ramp(0.04, 0.0, across) * tail * 0.8;
    } else if (shape == RUNES) {
      float turned = angle + progress;
      float petal = abs(sin(turned * 4.0));
      float rosette = line(0.74 - 0.36 * petal, 0.016, r) + line(0.38, 0.007, r);
      float dashes = line(0.85, 0.025, r) * step(0.0, sin(turned * 24.0));
      cover = rosette + dashes + line(0.76, 0.008, r);
      white = 0.55;
    } else {
      float jagged = angle * 1.7 + (abs(fract(r * 3.5 + angle * 0.6) - 0.5) - 0.25) * 0.7;
      float across = abs(fract(jagged + 0.5) - 0.5) * r / 1.7;
      float width = 0.085 * (1.0 - r);
      cover = within(width + blur, across) * within(progress, r);
      white = within(width * 0.45, across) * 0.7;
    }
    cover = min(cover, 1.0) * within(1.0, r) * within(0.0, outside) * vTint.a;
    gl_FragColor = vec4(mix(vTint.rgb, vec3(1.0), min(white, 1.0)) * cover, cover * solid);
  }`;

export class Marks extends Batch {
  constructor() {
    const look = { vertexShader, fragmentShader, defines: shapeDefines(MARK) };
    super(CAPACITY, ["place", "form", "tint"], look, ORDER.marks);
  }

  /**
   * @param {number} shape
   * @param {number} x
   * @param {number} y
   * @param {number} z
   * @param {number} radius
   * @param {number} color
   */
  add(shape, x, y, z, radius, color, alpha = 1, facing = 0, arc = Math.PI, progress = 0) {
    this.put(x, y, z, radius).put(shape, facing, arc, progress).tint(color, alpha);
  }

  /**
   * @param {number} x
   * @param {number} z
   * @param {number} radius
   */
  blob(x, z, radius) {
    this.add(MARK.blob, x, ON_GROUND, z, radius, SHADOW, 0.42);
  }
}
