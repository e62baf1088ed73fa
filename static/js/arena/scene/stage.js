/** Everything in the world, as a scene graph. It needs no WebGL until it is drawn. */

import { Cast } from "arena/scene/cast/cast.js";
import { Chase } from "arena/scene/chase.js";
import { Effects } from "arena/scene/effects/effects.js";
import { Paints } from "arena/scene/paint/paints.js";
import { Pickups } from "arena/scene/pickups.js";
import { Sunlight } from "arena/scene/sunlight.js";
import { Meadow } from "arena/scene/world/meadow.js";
import { HAZE } from "arena/scene/world/sky.js";
import { Color, Fog, MathUtils, Scene } from "three";

/** @import { ArenaEvent, Constants } from "arena/types.js" */
/** @import { Sight } from "arena/scene/scene.js" */

const FOG = { near: 30, far: 210 };
/** Text grows on screens whose shorter side is over this many CSS pixels, as on a TV. */
const PLAIN_TEXT_UP_TO = 760;
const LONGEST_HEAD_START = 0.12;

export class Stage {
  root = new Scene();
  chase = new Chase();
  sunlight = new Sunlight();
  paints = new Paints();
  shadows = true;
  #textSize = 1;

  /**
   * @param {Constants} constants
   * @param {boolean} isPlain Leaves out the ornaments, which are most of the triangles.
   */
  constructor(constants, isPlain = false) {
    this.meadow = new Meadow(constants.half_width, this.sunlight, isPlain);
    this.cast = new Cast(constants, this.paints);
    this.pickups = new Pickups(constants);
    this.effects = new Effects(constants, this.paints);
    this.root.background = new Color(HAZE);
    this.root.fog = new Fog(HAZE, FOG.near, FOG.far);
    for (const part of [this.sunlight, this.meadow, this.cast, this.pickups, this.paints]) {
      this.root.add(part.root);
    }
  }

  /**
   * @param {number} width In CSS pixels.
   * @param {number} height
   * @param {number} ratio
   */
  resize(width, height, ratio) {
    this.chase.resize(width / height);
    this.paints.labels.resize(width, height, ratio);
    const forCoarsePixels = MathUtils.clamp(0.9 / ratio, 1, 1.3);
    this.#textSize = MathUtils.clamp(
      Math.min(width, height) / PLAIN_TEXT_UP_TO,
      forCoarsePixels,
      2,
    );
  }

  /**
   * @param {number} seconds Since the last frame.
   * @param {Sight} sight
   * @param {ArenaEvent[]} events
   */
  update(seconds, { view, you, follow }, events) {
    const { cast, chase, effects, paints } = this;
    cast.update(seconds, view, you);
    // Events came at some time since the last frame, which shows when frames are few.
    const headStart = Math.min(seconds / 2, LONGEST_HEAD_START);
    effects.age(seconds - headStart);
    for (const event of events) {
      effects.show(event, cast, you);
      if (event.kind === "hurt" && event.player === you) chase.shake();
    }
    effects.age(headStart);

    chase.update(
      seconds,
      view?.players.find(({ id }) => id === follow),
    );
    this.sunlight.sun.castShadow = this.shadows;
    this.sunlight.follow(chase.focus);
    this.meadow.shadows = this.shadows;
    this.meadow.update(seconds, chase, view);

    if (!this.shadows) this.meadow.paintBlobs(paints.marks);
    this.pickups.update(seconds, view, paints);
    cast.paint(chase, effects.particles, this.#textSize, !this.shadows);
    effects.paint(this.#textSize);
    paints.flush();
  }
}
