/** An enemy, under its green-to-red bar. */

import { Actor } from "arena/scene/cast/actor.js";
import { Color, LinearSRGBColorSpace } from "three";

/** @import { EnemyView } from "arena/types.js" */
/** @import { Labels } from "arena/scene/paint/labels.js" */

// Snapshots don't say whether an orc is walking, and one late snapshot shouldn't halt its legs.
const STANDING_AFTER_SECONDS = 0.12;
const hue = new Color();

export class Orc extends Actor {
  #state = { moving: false };
  #stillFor = 0;

  constructor() {
    super("orc");
  }

  /**
   * @param {number} seconds
   * @param {EnemyView} enemy
   * @param {number} fullHp
   */
  update(seconds, enemy, fullHp) {
    const isStill = enemy.x === this.position.x && enemy.z === this.position.z;
    this.#stillFor = isStill ? this.#stillFor + seconds : 0;
    this.#state.moving = this.#stillFor < STANDING_AFTER_SECONDS;
    if (this.place(seconds, enemy, fullHp)) this.figure.play("spawn");
    this.figure.update(seconds, this.#state);
  }

  /** @param {Labels} labels */
  paintTag(labels) {
    // Curved, so that an orc one blow from death is well on its way to red.
    const color = hue.setHSL(this.health ** 2.5 / 3, 0.85, 0.55).getHex(LinearSRGBColorSpace);
    labels.bar(36, 5, 6, this.health, this.healthLately, color);
  }
}
