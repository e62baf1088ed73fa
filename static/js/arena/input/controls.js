/** Turns the keys and the fingers into one intent. It runs on events and ticks, never on frames. */

import { Keys } from "arena/input/keys.js";
import { Touch } from "arena/input/touch.js";
import { find } from "site/focus.js";

/** @import { ArenaApp } from "arena/ui/app.js" */

/** @typedef {"melee" | "skill" | "block"} Action */

/** @type {("melee" | "skill")[]} */
const ATTACKS = ["melee", "skill"];

export class Controls {
  isTouch =
    new URLSearchParams(location.search).get("touch") === "1" ||
    matchMedia("(pointer: coarse)").matches;
  #app;
  #keys;

  /** @param {ArenaApp} app */
  constructor(app) {
    this.#app = app;
    const onChange = (/** @type {string | undefined} */ pressed) => this.#changed(pressed);
    this.#keys = new Keys(() => app.link !== null && app.dialog === null, onChange, {
      KeyM: () => app.toggleSound(),
      Escape: () => app.open("menu"),
      Space: () => find("[data-does=respawn]")?.click(),
      Enter: () => app.open("chat"),
    });
    this.touch = new Touch(onChange);
    addEventListener("blur", () => this.release());
    document.addEventListener("visibilitychange", () => this.release());
    // A laptop with a touch screen says that its pointer is fine.
    addEventListener("pointerdown", ({ pointerType }) => {
      if (pointerType !== "touch" || this.isTouch) return;
      this.isTouch = true;
      app.redraw();
    });
  }

  release() {
    this.#keys.clear();
    this.touch.clear();
    this.#changed();
  }

  /** An attack that is held is made again as soon as it is ready. */
  onTick() {
    const { me, view } = this.#app.match;
    // The buttons go with the match, and a finger on one would never be seen to lift.
    if ((!me || view?.phase === "game_over") && this.touch.clear()) this.#changed();
    if (!me || me.hp === 0 || view?.phase !== "playing") return;
    for (const attack of ATTACKS) {
      const isReady = me[`${attack}Ms`] === 0;
      if (isReady && this.#isHeld(attack) && !this.#isHeld("block")) this.#app.play.strike(attack);
    }
  }

  /** @param {Action} action */
  #isHeld(action) {
    return this.#keys.isHeld(action) || this.touch.isHeld(action);
  }

  /** @param {string} [pressed] What has just gone down. */
  #changed(pressed) {
    const { play } = this.#app;
    play.hold({ ...(this.touch.move ?? this.#keys.move), block: this.#isHeld("block") });
    if (pressed === "melee" || pressed === "skill") play.strike(pressed);
  }
}
