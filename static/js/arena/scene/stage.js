/** Everything in the world, as a scene graph. It needs no WebGL until it is drawn. */

import { Chase } from "arena/scene/chase.js";
import { Sunlight } from "arena/scene/sunlight.js";
import { Color, Scene } from "three";

/** @import { ArenaEvent, Constants } from "arena/types.js" */
/** @import { Sight } from "arena/scene/scene.js" */

export class Stage {
  root = new Scene();
  chase = new Chase();
  sunlight = new Sunlight();
  shadows = true;

  /** @param {Constants} _constants */
  constructor(_constants) {
    this.root.background = new Color(0x7fb857);
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} _ratio
   */
  resize(width, height, _ratio) {
    this.chase.resize(width / height);
  }

  /**
   * @param {number} seconds
   * @param {Sight} sight
   * @param {ArenaEvent[]} _events
   */
  update(seconds, { view, you }, _events) {
    this.chase.update(seconds, view?.players.find((player) => player.id === you) ?? null);
  }
}
