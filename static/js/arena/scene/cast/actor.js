/** A figure on the stage: where it stands, which way it faces, and the health that it shows. */

import { createFigure } from "arena/figures/figure.js";
import { isJump } from "arena/play/gliding.js";
import { eased, turnBetween } from "arena/scene/motion.js";
import { Vector3 } from "three";

/** @import { Kind } from "arena/figures/rig.js" */
/** @import { EnemyView } from "arena/types.js" */

const TURNING = 20;
/** The share of a bar that drains in a second, after a hit. */
const DRAINING = 0.4;
const TAG_CLEARANCE = 0.25;
const FALLEN_HEIGHT = 0.8;

export class Actor {
  /** Where it is turning to, in radians from +z. */
  facing = 0;
  /** The share of its HP that it has, and that it had a moment ago. */
  health = 1;
  healthLately = 0;
  /** Where its tag hangs. */
  pin = new Vector3();
  #isPlaced = false;

  /**
   * @param {Kind} kind
   * @param {string} [color]
   */
  constructor(kind, color) {
    this.figure = createFigure(kind, color);
    this.position = this.figure.root.position;
  }

  /**
   * Places come already eased, so only the turn is eased here. Says whether it jumped.
   * @param {number} seconds
   * @param {EnemyView} seen
   * @param {number} fullHp
   */
  place(seconds, { x, z, faceX, faceZ, hp }, fullHp) {
    const { position, rotation } = this.figure.root;
    const jumped = !this.#isPlaced || isJump(position, { x, z });
    this.#isPlaced = true;
    position.set(x, 0, z);
    this.pin.set(x, (hp > 0 ? this.figure.height : FALLEN_HEIGHT) + TAG_CLEARANCE, z);
    this.facing = Math.atan2(faceX, faceZ);
    rotation.y += turnBetween(rotation.y, this.facing) * (jumped ? 1 : eased(TURNING, seconds));
    this.health = hp / fullHp;
    this.healthLately = Math.max(this.health, this.healthLately - DRAINING * seconds);
    return jumped;
  }
}
