/** Damage, points and BLOCKED, floating up from where they happened. */

import { isAlive, Pool } from "arena/scene/effects/pool.js";
import { settling } from "arena/scene/motion.js";
import { SIGN } from "arena/scene/paint/labels.js";
import { GUARD_PALE } from "arena/scene/paint/paints.js";
import { gettext } from "site/i18n.js";

/** @import { Spot } from "arena/types.js" */
/** @import { Labels } from "arena/scene/paint/labels.js" */

const COUNT = 24;
const LIFE = 1;
const HEIGHT = 2.4;
/** In pixels: it starts over the nametag. */
const [START, RISE] = [56, 38];
// Those that come together are set side by side.
const LANES = [0, -0.55, 0.55];

export class Floaters {
  /** An `amount` of null is BLOCKED. */
  pool = new Pool(COUNT, () => ({
    age: 0,
    life: 0,
    x: 0,
    z: 0,
    color: 0,
    scale: 1,
    amount: /** @type {number | null} */ (null),
  }));
  #labels;
  #blocked;
  #shown = 0;

  /** @param {Labels} labels */
  constructor(labels) {
    this.#labels = labels;
    this.#blocked = labels.lettering.word(gettext("BLOCKED"));
  }

  /**
   * @param {Spot} from
   * @param {number | null} amount
   * @param {number} color
   * @param {number} scale
   */
  add(from, amount, color, scale) {
    const floater = this.pool.take(LIFE);
    floater.x = from.x + LANES[this.#shown++ % LANES.length];
    floater.z = from.z;
    floater.amount = amount;
    floater.color = color;
    floater.scale = scale;
  }

  /**
   * @param {Spot} from
   * @param {number} scale
   */
  addBlocked(from, scale) {
    this.add(from, null, GUARD_PALE, scale);
  }

  /** @param {number} size The screen's scale for text. */
  paint(size) {
    const labels = this.#labels;
    for (const floater of this.pool.items) {
      if (!isAlive(floater)) continue;
      const { amount, color } = floater;
      const progress = floater.age / floater.life;
      const scale = floater.scale * (1.5 - 0.5 * settling(progress * 5));
      const up = (START + RISE * settling(progress)) / scale;
      labels.pin(floater.x, HEIGHT, floater.z, scale * size, Math.min(1, (1 - progress) * 4));
      if (amount === null) labels.text(this.#blocked, up, color);
      else {
        const sign = amount < 0 ? SIGN.minus : SIGN.plus;
        labels.number(labels.lettering.largeDigits, Math.abs(amount), up, color, sign);
      }
    }
  }
}
