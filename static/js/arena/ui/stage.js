/** The 3D scene behind the page. It loads after the join form shows, and may never come. */

import { browserMemory } from "arena/storage.js";
import { gettext } from "site/i18n.js";

/** @import { Scene } from "arena/scene/scene.js" */
/** @import { ArenaEvent, Constants } from "arena/types.js" */

/** Counted from the start of the page, as in css/arena/stage.css. */
const PATIENCE_MS = 20000;

export const BOOT_ERROR = gettext(
  "The game couldn't start. Reload the page, or try a newer browser.",
);

function hasWebGL() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

export class Stage {
  /** Why there is no scene, for the join form. */
  failure = "";
  /** @type {Scene | null} */
  #scene = null;
  #shadows;
  #onChange;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {{constants: Constants, shadows: boolean}} page
   * @param {Parameters<Scene["run"]>[0]} subject What to draw, asked at each frame.
   * @param {() => void} onChange
   */
  constructor(canvas, { constants, shadows }, subject, onChange) {
    this.#shadows = shadows && browserMemory.get("shadows") !== "off";
    this.#onChange = onChange;
    /** Resolves with whether the scene runs. */
    this.ready = this.#load(canvas, constants, subject);
  }

  get shadows() {
    return this.#shadows;
  }

  set shadows(on) {
    this.#shadows = on;
    browserMemory.set("shadows", on ? "on" : "off");
    if (this.#scene) this.#scene.shadows = on;
  }

  /** @param {ArenaEvent[]} events */
  show(events) {
    this.#scene?.show(events);
  }

  stop() {
    this.#scene?.stop();
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Constants} constants
   * @param {Parameters<Scene["run"]>[0]} subject
   */
  async #load(canvas, constants, subject) {
    if (!hasWebGL()) {
      this.#report(
        gettext(
          "The arena needs WebGL, which this browser lacks or has turned off. Turn on hardware acceleration, or try another browser.",
        ),
      );
      return false;
    }
    const late = gettext(
      "The game hasn't loaded after 20 seconds. Check your connection, then reload.",
    );
    const watchdog = setTimeout(() => this.#report(late), PATIENCE_MS - performance.now());
    try {
      const { Scene } = await import("arena/scene/scene.js");
      this.#scene = new Scene(canvas, constants, { shadows: this.#shadows });
      this.#scene.run(subject);
      canvas.classList.add("lit");
      this.#report("");
      return true;
    } catch (error) {
      console.error(error);
      this.#report(BOOT_ERROR);
      return false;
    } finally {
      clearTimeout(watchdog);
    }
  }

  /** @param {string} failure */
  #report(failure) {
    this.failure = failure;
    this.#onChange();
  }
}
