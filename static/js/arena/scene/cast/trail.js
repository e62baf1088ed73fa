/** The cyan streak behind a player with `speed`. It has its own points, to spare the particles. */

import { isAlive, Pool } from "arena/scene/effects/pool.js";
import { GLOW } from "arena/scene/paint/glows.js";
import { EFFECT_COLORS } from "arena/scene/paint/paints.js";
import { Vector3 } from "three";

/** @import { Glows } from "arena/scene/paint/glows.js" */

const POINTS = 24;
const SPACING = 0.22;
const LIFE = 0.45;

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
    if (this.#isOn) glows.add(GLOW.halo, this.#end.x, 0.3, this.#end.z, 0.8, color, 0.5);
    for (const point of this.#pool.items) {
      if (!isAlive(point)) continue;
      const left = 1 - point.age / point.life;
      glows.add(
        GLOW.halo,
        point.x,
        0.65,
        point.z,
        0.3 + 0.55 * left,
        color,
        Math.min(1, left * 1.6),
      );
    }
  }
}
