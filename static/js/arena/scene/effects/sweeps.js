/** Marks that play out and fade: the area that an attack covered, a slash, a shock wave. */

import { isAlive, Pool } from "arena/scene/effects/pool.js";
import { settling } from "arena/scene/motion.js";
import { GLOW } from "arena/scene/paint/glows.js";

/** @import { Spot } from "arena/types.js" */
/** @import { Paints } from "arena/scene/paint/paints.js" */

/**
 * @typedef {object} Stroke
 * @property {number} shape A mark.
 * @property {number} life
 * @property {number} y
 * @property {number} [alpha]
 * @property {number} [size] As a share of the radius.
 * @property {number} [turn] Added to the facing.
 * @property {number} [spin] How far it turns over its life.
 * @property {boolean} [beam] A column of light stands on it.
 */

const COUNT = 96;

export class Sweeps {
  pool = new Pool(COUNT, () => ({
    age: 0,
    life: 0,
    stroke: /** @type {Stroke | null} */ (null),
    x: 0,
    z: 0,
    radius: 0,
    color: 0,
    facing: 0,
    arc: 0,
  }));

  /**
   * @param {Stroke} stroke
   * @param {Spot} at
   * @param {number} radius
   * @param {number} color
   * @param {number} arc The angle to each side of `facing`.
   */
  add(stroke, at, radius, color, facing = 0, arc = Math.PI) {
    const sweep = this.pool.take(stroke.life);
    sweep.stroke = stroke;
    sweep.x = at.x;
    sweep.z = at.z;
    sweep.radius = radius * (stroke.size ?? 1);
    sweep.color = color;
    sweep.facing = facing + (stroke.turn ?? 0);
    sweep.arc = arc;
  }

  /** @param {Paints} paints */
  paint({ marks, glows }) {
    for (const sweep of this.pool.items) {
      const { stroke, x, z, radius, color, arc } = sweep;
      if (!stroke || !isAlive(sweep)) continue;
      const progress = sweep.age / sweep.life;
      const alpha = (stroke.alpha ?? 1) * Math.min(1, (1 - progress) * 2);
      const facing = sweep.facing + (stroke.spin ?? 0) * progress;
      // The blow has already landed, so the mark starts well under way.
      const played = 0.2 + 0.8 * settling(progress);
      marks.add(stroke.shape, x, stroke.y, z, radius, color, alpha, facing, arc, played);
      if (stroke.beam) glows.add(GLOW.beam, x, 0, z, 1.1 * (1 - progress), color, alpha);
    }
  }
}
