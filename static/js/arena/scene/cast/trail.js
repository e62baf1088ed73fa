/** The cyan streak behind a player with `speed`. It has its own points, to spare the particles. */

import { isAlive, Pool } from "arena/scene/effects/pool.js";
import { GLOW } from "arena/scene/paint/glows.js";
import { EFFECT_COLORS } from "arena/scene/paint/paints.js";
import { Vector3 } from "three";

/** @import { Glows } from "arena/scene/paint/glows.js" */

const POINTS = 28;
const SPACING = 0.2;
const LIFE = 0.32;

export class Trail {
  #pool = new Pool(POINTS, () => ({ age: 0, life: 0, x: 0, z: 0 }));
  #end = new Vector3();
  #isOn = false;

  /**
   * Points are laid by distance, so the streak is unbroken at any frame rate.
   * @param {number} seconds
   * @param {Vector3} position
   * @param {boolean} isOn
   * @param {boolean} jumped
   */
  follow(seconds, position, isOn, jumped) {
    const end = this.#end;
    this.#isOn = isOn;
    this.#pool.age(seconds);
    if (!isOn || jumped) end.copy(position);
    for (let gap = end.distanceTo(position); gap > SPACING; gap -= SPACING) {
      end.lerp(position, SPACING / gap);
      const point = this.#pool.take(LIFE);
      point.x = end.x;
      point.z = end.z;
      point.age = (LIFE * gap) / (SPACING * POINTS);
    }
  }

  /** @param {Glows} glows */
  paint(glows) {
    const color = EFFECT_COLORS.speed;
    if (this.#isOn) glows.add(GLOW.halo, this.#end.x, 0.3, this.#end.z, 0.9, color, 0.7);
    for (const point of this.#pool.items) {
      if (!isAlive(point)) continue;
      const left = 1 - point.age / point.life;
      glows.add(GLOW.halo, point.x, 0.55, point.z, 0.25 + 0.6 * left, color, 0.75 * left);
    }
  }
}
