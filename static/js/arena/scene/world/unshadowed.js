/** The scenery's material while there are no shadows, on which a slow device spends far less. */

import { Color, ShaderMaterial, UniformsLib, UniformsUtils } from "three";

/** @import { Sunlight } from "arena/scene/sunlight.js" */

// What three.js works out for each pixel of a matte surface, but only for each corner.
const vertexShader = `
  uniform vec3 toSun, sun, sky, ground, fogColor;
  uniform float fogNear, fogFar;
  varying vec3 vShown;
  void main() {
    vec4 seen = modelViewMatrix * vec4(position, 1.0);
    vec3 light = sun * max(dot(normal, toSun), 0.0) + mix(ground, sky, normal.y * 0.5 + 0.5);
    vec3 lit = 1.055 * pow(color * light, vec3(1.0 / 2.4)) - 0.055;
    vShown = mix(lit, fogColor, smoothstep(fogNear, fogFar, -seen.z));
    gl_Position = projectionMatrix * seen;
  }`;

const fragmentShader = `
  varying vec3 vShown;
  void main() {
    gl_FragColor = vec4(vShown, 1.0);
  }`;

/** @type {(color: Color, intensity: number) => {value: Color}} */
const reflected = (color, intensity) => ({
  value: new Color(color).multiplyScalar(intensity / Math.PI),
});

/** @param {Sunlight} sunlight */
export function unshadowed({ sun, sky, direction }) {
  const uniforms = {
    ...UniformsUtils.clone(UniformsLib.fog),
    toSun: { value: direction },
    sun: reflected(sun.color, sun.intensity),
    sky: reflected(sky.color, sky.intensity),
    ground: reflected(sky.groundColor, sky.intensity),
  };
  const shaders = { vertexShader, fragmentShader, uniforms };
  return new ShaderMaterial({ ...shaders, vertexColors: true, fog: true });
}
