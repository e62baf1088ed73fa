/** Late-afternoon light, with a shadow map that travels with the camera. */

import { DirectionalLight, Group, HemisphereLight, Matrix4, Vector3 } from "three";

const MAP_SIZE = 2048;
const REACH = 32;
const TEXEL = (2 * REACH) / MAP_SIZE;
// Most of what the camera sees lies beyond its focus.
const AHEAD = 12;
const TO_SUN = new Vector3(-36, 38, 24);
const FROM_SUN_SPACE = new Matrix4().lookAt(TO_SUN, new Vector3(), new Vector3(0, 1, 0));
const TO_SUN_SPACE = FROM_SUN_SPACE.clone().invert();

export class Sunlight {
  sun = new DirectionalLight(0xffe2b0, 2.7);
  sky = new HemisphereLight(0xd3e4ff, 0xd8c096, 1.95);
  root = new Group().add(this.sun, this.sun.target, this.sky);
  direction = TO_SUN.clone().normalize();

  constructor() {
    const { shadow } = this.sun;
    shadow.mapSize.set(MAP_SIZE, MAP_SIZE);
    shadow.radius = 1.5;
    shadow.bias = -0.0004;
    shadow.normalBias = 0.04;
    Object.assign(shadow.camera, { left: -REACH, right: REACH, top: REACH, bottom: -REACH });
    shadow.camera.far = 2 * TO_SUN.length();
  }

  /**
   * The map moves by whole texels, or the edges of shadows would crawl.
   * @param {Vector3} focus
   */
  follow(focus) {
    const middle = this.sun.target.position.set(focus.x, 0, focus.z - AHEAD);
    middle.applyMatrix4(TO_SUN_SPACE).divideScalar(TEXEL).round();
    middle.multiplyScalar(TEXEL).applyMatrix4(FROM_SUN_SPACE);
    this.sun.position.addVectors(middle, TO_SUN);
  }
}
