/** What each key does at the table. */

import { homeOfFocus, isInDialog, isTyping, moveFocus } from "site/focus.js";
import { prefers } from "site/preferences.js";
import { keyCap, roomShortcuts } from "site/shortcuts.js";
import { controlsIn, placeStop, STEPS, zoneOf } from "site/zones.js";

/** @import { App } from "site/app.js" */

export class Keyboard {
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    addEventListener("keydown", (event) => this.#handle(event) && event.preventDefault());
    addEventListener("focusin", () => placeStop(zoneOf(document.activeElement)));
  }

  afterDraw() {
    for (const zone of document.querySelectorAll("[data-zone]")) placeStop(zone);
  }

  /**
   * Whether the key was used up.
   * @param {KeyboardEvent} event
   */
  #handle(event) {
    const { key, repeat, isComposing, ctrlKey, altKey, metaKey, defaultPrevented } = event;
    // Autofill sends a keydown with no key.
    if (!key || isComposing || ctrlKey || altKey || metaKey || defaultPrevented) return false;
    if (!document.querySelector(".room")) return false;
    // A held Enter would select a card, play it and go on to its neighbor.
    if (key === "Enter" && repeat) return true;
    const inDialog = isInDialog();
    if (key === "Escape") return !inDialog && !repeat && this.#cancel();
    if (isTyping()) return false;
    if (key in STEPS) return this.#step(key);
    return !inDialog && !repeat && !prefers("noShortcuts") && this.#runShortcut(event);
  }

  #cancel() {
    if (!document.activeElement?.closest(".side")) return this.#app.board.access.cancel();
    moveFocus(homeOfFocus());
    return true;
  }

  /** @param {string} key */
  #step(key) {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const controls = controlsIn(zoneOf(focused));
    const at = controls.indexOf(focused);
    if (at >= 0) moveFocus(STEPS[key](controls, at));
    else if (focused === document.body && this.#app.table) moveFocus(homeOfFocus());
    else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  #runShortcut(event) {
    const app = this.#app;
    const { table, board } = app;
    const cap = keyCap(event);
    if (!cap) return false;
    const inPlay = table && table.seat !== null && board.result(table) === null;
    const offered = [...roomShortcuts(app), ...(inPlay ? board.access.shortcuts() : [])];
    const shortcut = offered.find(({ keys }) => keys.includes(cap));
    shortcut?.run(shortcut.keys.indexOf(cap));
    return shortcut !== undefined;
  }
}
