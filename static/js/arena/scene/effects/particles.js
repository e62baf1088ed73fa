/** Sparks, shards and puffs. */

import { isAlive, Pool } from "arena/scene/effects/pool.js";
import { anywhere } from "arena/scene/motion.js";

/** @import { Spot } from "arena/types.js" */
/** @import { Glows } from "arena/scene/paint/glows.js" */

/**
 * How a handful of particles is thrown. Distances are covered over their life.
 * @typedef {object} Spray
 * @property {number} shape
 * @property {number} count
 * @property {number} size
 * @property {number} life
 * @property {number} y Where they start.
 * @property {number} reach How far out they fly, at most.
 * @property {number} rise
 * @property {number} [fall]
 * @property {number} [alpha]
 */

const COUNT = 256;

export class Particles {
  pool = new Pool(COUNT, () => ({
    age: 0,
    life: 0,
    spray: /** @type {Spray | null} */ (null),
    color: 0,
    size: 0,
    spin: 0,
    x: 0,
    z: 0,
    flightX: 0,
    flightY: 0,
    flightZ: 0,
  }));

  /**
   * @param {Spray} spray
   * @param {Spot} from
   * @param {number} color
   * @param {number} arc The angle to each side of `facing`.
   */
  throw(spray, from, color, facing = 0, arc = Math.PI, reach = spray.reach) {
    for (let index = 0; index < spray.count; index++) {
      const particle = this.pool.take(spray.life * anywhere(0.75, 1.15));
      const angle = facing + arc * ((2 * (index + Math.random())) / spray.count - 1);
      const distance = reach * anywhere(0.5, 1);
      particle.spray = spray;
      particle.color = color;
      particle.size = spray.size * anywhere(0.7, 1.2);
      particle.spin = anywhere(-4, 4);
      particle.x = from.x;
      particle.z = from.z;
      particle.flightX = Math.sin(angle) * distance;
      particle.flightY = spray.rise * anywhere(0.3, 1);
      particle.flightZ = Math.cos(angle) * distance;
    }
  }

  /**
   * A place follows from age alone, so flights are the same at any frame rate.
   * @param {Glows} glows
   */
  paint(glows) {
    for (const particle of this.pool.items) {
      const { spray } = particle;
      if (!spray || !isAlive(particle)) continue;
      const progress = particle.age / particle.life;
      const flown = 1 - (1 - progress) ** 3;
      const y = spray.y + particle.flightY * flown - (spray.fall ?? 0) * progress ** 2;
      glows.add(
        spray.shape,
        particle.x + particle.flightX * flown,
        Math.max(y, 0.1),
        particle.z + particle.flightZ * flown,
        particle.size * (1 - progress ** 2),
        particle.color,
        spray.alpha,
        particle.spin * (1 + progress),
      );
    }
  }
}
