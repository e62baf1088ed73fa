/** Keeps the focus where the player's attention is, while the page changes under it. */

import { afterPaint } from "site/time.js";
import { controlsIn, stopOf, zoneNamed, zoneOf } from "site/zones.js";

/** @import { App } from "site/app.js" */

/** @typedef {{element: HTMLElement, zone: string | undefined, index: number}} Place */

/** @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement | null} */ (document.querySelector(selector));
}

/** @param {HTMLElement} element */
function placeOf(element) {
  const zone = zoneOf(element);
  return { element, zone: zone?.dataset.zone, index: controlsIn(zone).indexOf(element) };
}

/** @param {HTMLElement} element */
function isWithinReach(element) {
  return element.isConnected && !element.closest("[inert], [hidden], :disabled");
}

/**
 * What was in a place, or else the neighbor that has closed the gap.
 * @param {Place | null} place
 */
function occupantOf(place) {
  if (!place || isWithinReach(place.element)) return place?.element;
  const controls = controlsIn(zoneNamed(place.zone));
  return controls[place.index] ?? controls.at(-1);
}

export function isTyping() {
  return Boolean(document.activeElement?.matches("input, textarea, select"));
}

/** Whether a finger or a mouse was used last, and not a key. */
export function isPointing() {
  return document.documentElement.hasAttribute("data-pointing");
}

/** Whether a dialog is shown, or still holds the focus. */
export function isInDialog() {
  return find("dialog:is([open], [data-dialog])") !== null;
}

/** Where the focus goes when it has no better place. */
export function homeOfFocus() {
  const control = find("[data-round-end]") ?? stopOf(zoneNamed("hand"));
  return control ?? find("main .primary:enabled") ?? find("main button:enabled, main a[href]");
}

/** @param {HTMLElement | null | undefined} element */
export function moveFocus(element) {
  element?.focus({ preventScroll: true });
  // Nothing may shift under a finger.
  if (isPointing()) return;
  element?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** No ring shows until a key is pressed. Left to itself, a browser may ring any scripted focus. */
function trackPointing() {
  const set = (/** @type {boolean} */ on) =>
    document.documentElement.toggleAttribute("data-pointing", on);
  set(true);
  addEventListener("pointerdown", () => set(true), { capture: true });
  // A phone's own keyboard sends keys too, but never these two.
  const onKey = (/** @type {KeyboardEvent} */ { key }) =>
    (!isTyping() || key === "Tab" || key === "Escape") && set(false);
  addEventListener("keydown", onKey, { capture: true });
}

/** @param {HTMLElement | null} sheet */
function shutOffWhatIsUnder(sheet) {
  sheet?.setAttribute("tabindex", "-1");
  for (const part of find("main")?.children ?? []) {
    part.toggleAttribute("inert", sheet !== null && !part.contains(sheet));
  }
}

export class Focus {
  #app;
  /** @type {Place | null} Where the focus last was, outside the dialog. */
  #place = null;
  /** @type {Place | null} Where it was when the board asked its question. */
  #beforeQuestion = null;
  /** @type {"waiting" | "playing" | "asked" | "sheet" | null} Null until the room is drawn. */
  #scene = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    trackPointing();
    addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLElement && !target.closest("dialog")) this.#place = placeOf(target);
    });
  }

  beforeDraw() {
    if (this.#place?.element.isConnected) this.#place = placeOf(this.#place.element);
  }

  afterDraw() {
    shutOffWhatIsUnder(find("[data-round-end]"));
    // Moving the focus lays the page out, and after a tap nobody is waiting for it.
    if (isPointing()) afterPaint(() => this.#follow());
    else this.#follow();
  }

  #follow() {
    // A change of scene waits for the dialog to close.
    if (isInDialog()) return;
    const wanted = this.#followScene(find("[data-round-end]"));
    if (isTyping()) return;
    if (wanted) moveFocus(wanted);
    else if (this.#isLost()) moveFocus(occupantOf(this.#place) ?? homeOfFocus());
  }

  /** A click on the felt also leaves nothing in focus, but that is the player's own doing. */
  #isLost() {
    const focused = document.activeElement;
    if (!this.#place || isWithinReach(this.#place.element)) return false;
    return focused === document.body || focused === this.#place.element;
  }

  /**
   * Where a new scene wants the focus.
   * @param {HTMLElement | null} sheet
   */
  #followScene(sheet) {
    const { table, board, client } = this.#app;
    if (!client.room || (client.room.status !== "waiting" && !table)) return null;
    const question = table && board.access.question();
    const answer = question ? find(question) : null;
    const before = this.#scene;
    this.#scene = sheet ? "sheet" : answer ? "asked" : table ? "playing" : "waiting";
    if (this.#scene === before || this.#scene === "waiting") return null;
    if (this.#scene === "asked") {
      this.#beforeQuestion = this.#place;
      return answer;
    }
    if (before !== "asked" || sheet) return homeOfFocus();
    const movedOn = this.#place && !this.#isLost();
    return movedOn ? null : (occupantOf(this.#beforeQuestion) ?? homeOfFocus());
  }
}
