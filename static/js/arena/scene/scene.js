/** The arena on a canvas: the frame loop that puts the stage on the screen. */

import { Screen } from "arena/scene/screen.js";
import { Stage } from "arena/scene/stage.js";

/** @import { ArenaEvent, Constants, View } from "arena/types.js" */

/**
 * What to draw, and for whom.
 * @typedef {object} Sight
 * @property {View | null} view Null is the empty arena, as a backdrop.
 * @property {number | null} you
 * @property {number | null} follow Whom the camera follows.
 */

// After a longer gap between frames, what happened meanwhile is no longer news.
const STALE_MS = 2000;
const MOST_NEWS = 128;

export class Scene {
  /** @type {ArenaEvent[]} */
  #news = [];
  #request = 0;
  #drawnAt = 0;

  /**
   * Throws without WebGL.
   * @param {HTMLCanvasElement} canvas
   * @param {Constants} constants
   * @param {{shadows?: boolean}} [options]
   */
  constructor(canvas, constants, { shadows = true } = {}) {
    const quality = new URLSearchParams(location.search).get("quality");
    this.screen = new Screen(canvas, quality);
    this.stage = new Stage(constants, quality === "low");
    /** The player's wish. A device that is too slow for shadows goes without. */
    this.shadows = shadows;
  }

  /** @param {() => Sight} look Asked once for each frame that is drawn. */
  run(look) {
    this.stop();
    /** @param {number} now */
    const frame = (now) => {
      this.#request = requestAnimationFrame(frame);
      if (!document.hidden && this.screen.isReady(now)) this.#draw(now, look());
    };
    this.#request = requestAnimationFrame(frame);
  }

  /** @param {ArenaEvent[]} events Acted out in the next frame, where the figures then are. */
  show(events) {
    if (!document.hidden && this.#news.length < MOST_NEWS) this.#news.push(...events);
  }

  stop() {
    cancelAnimationFrame(this.#request);
  }

  /**
   * @param {number} now
   * @param {Sight} sight
   */
  #draw(now, sight) {
    const { screen, stage } = this;
    const gap = now - this.#drawnAt;
    this.#drawnAt = now;
    if (gap > STALE_MS) this.#news.length = 0;
    if (screen.fit()) stage.resize(screen.width, screen.height, screen.ratio);
    stage.shadows = this.shadows && screen.pace.affordsShadows;
    stage.update(Math.min(gap, STALE_MS) / 1000, sight, this.#news);
    this.#news.length = 0;
    screen.draw(stage.root, stage.chase.camera, now);
  }
}
