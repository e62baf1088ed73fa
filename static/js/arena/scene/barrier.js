/** The look of a wall of light: the arena's own walls, and a raised guard. */

import { RAMP } from "arena/scene/paint/glsl.js";
import { Color, DoubleSide, LinearSRGBColorSpace, ShaderMaterial, Vector3 } from "three";

const vertexShader = `
  varying vec2 vUv;
  varying vec3 vWorld;
  void main() {
    vUv = uv;
    vWorld = (modelMatrix * vec4(position, 1.0)).xyz;
    gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
  }`;

const fragmentShader = `
  ${RAMP}
  uniform vec3 color, nearby;
  uniform float cells, strength, time;
  varying vec2 vUv;
  varying vec3 vWorld;
  void main() {
    vec2 cell = vec2(vUv.x * cells, vUv.y * 3.0 - time * 0.15);
    vec2 slant = abs(fract(vec2(cell.x + cell.y, cell.x - cell.y)) - 0.5);
    float blur = fwidth(cell.x) + fwidth(cell.y);
    float lattice = ramp(0.47 - blur, 0.5, max(slant.x, slant.y)) / (1.0 + blur * 9.0);
    float touch = ramp(6.0, 0.0, distance(vWorld, nearby));
    float foot = pow(1.0 - clamp(vUv.y, 0.0, 1.0), 4.0);
    float rim = ramp(0.94, 0.98, vUv.y);
    float light = lattice * (0.16 + touch * 0.4) + foot * 0.45 + rim * 0.55;
    gl_FragColor = vec4(mix(color, vec3(1.0), min(light, 0.8)), (0.26 + light) * strength);
  }`;

/**
 * @param {number} color
 * @param {number} cells How many diamonds fit across it.
 */
export function barrier(color, cells) {
  return new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: {
      // The shader writes to the screen as it is, so the color is not converted.
      color: { value: new Color().setHex(color, LinearSRGBColorSpace) },
      cells: { value: cells },
      strength: { value: 1 },
      time: { value: 0 },
      nearby: { value: new Vector3(0, -100, 0) },
    },
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
}
