/** The camera, which eases after a spot on the ground and never orbits. */

import { eased } from "arena/scene/motion.js";
import { MathUtils, PerspectiveCamera, Vector3 } from "three";

/** @import { Spot } from "arena/types.js" */

const VIEW_DEGREES = 60;
const UP = 7;
const BACK = 10;
const EASING = 8;
const CHEST_HEIGHT = 1.2;
const BACKDROP_AIM_HEIGHT = 3.6;
// A screen narrower than this shape is given its width by standing further back.
const NARROWEST = 0.95;
const FURTHEST = 2.2;
const SHAKE_SECONDS = 0.3;
const SHAKE_REACH = 0.22;
const CALM = matchMedia("(prefers-reduced-motion: reduce)");

export class Chase {
  camera = new PerspectiveCamera(VIEW_DEGREES, 1, 1, 400);
  focus = new Vector3();
  /** How many times its usual distance the camera stands at. */
  distance = 1;
  #aimHeight = BACKDROP_AIM_HEIGHT;
  #shakeLeft = 0;
  #stroll = { x: 0, z: 0 };
  #time = 0;

  /** @param {number} aspect */
  resize(aspect) {
    this.distance = MathUtils.clamp(NARROWEST / aspect, 1, FURTHEST);
    this.camera.aspect = aspect;
    this.camera.updateProjectionMatrix();
  }

  shake() {
    if (!CALM.matches) this.#shakeLeft = SHAKE_SECONDS;
  }

  /**
   * @param {number} seconds
   * @param {Spot | undefined} subject With nobody to follow, it strolls about and takes in the sky.
   */
  update(seconds, subject) {
    const { camera, focus, distance } = this;
    const { x, z } = subject ?? this.#strollOn(seconds);
    const share = eased(EASING, seconds);
    focus.x += (x - focus.x) * share;
    focus.z += (z - focus.z) * share;
    const aimHeight = subject ? CHEST_HEIGHT : BACKDROP_AIM_HEIGHT;
    this.#aimHeight += (aimHeight - this.#aimHeight) * share;

    camera.position.set(focus.x, UP * distance, focus.z + BACK * distance);
    camera.rotation.x = -Math.atan2(UP - this.#aimHeight, BACK);
    const shake = (SHAKE_REACH * distance * this.#shakeLeft) / SHAKE_SECONDS;
    camera.position.x += shake * Math.cos(this.#shakeLeft * 71);
    camera.position.y += shake * Math.sin(this.#shakeLeft * 53);
    this.#shakeLeft = Math.max(0, this.#shakeLeft - seconds);
  }

  /** @param {number} seconds */
  #strollOn(seconds) {
    if (!CALM.matches) this.#time += seconds;
    this.#stroll.x = Math.sin(this.#time * 0.06) * 7;
    this.#stroll.z = Math.cos(this.#time * 0.06) * 3;
    return this.#stroll;
  }
}
