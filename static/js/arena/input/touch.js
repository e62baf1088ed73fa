/** The fingers on the screen: one on the floating stick, and any number on the buttons. */

import { cssVars } from "site/css.js";

/** @import { Action } from "arena/input/controls.js" */

const TRAVEL_PX = 60;
const DEAD_ZONE = 0.15;

/** @param {PointerEvent} event Its element keeps this pointer, wherever it slides. */
function capture(event) {
  const element = /** @type {HTMLElement} */ (event.currentTarget);
  event.preventDefault();
  if (event.isTrusted) element.setPointerCapture(event.pointerId);
  return element;
}

export class Touch {
  /** @type {{x: number, z: number} | null} Null while no finger is on the stick. */
  move = null;
  /** @type {{pointerId: number, x: number, y: number, zone: HTMLElement} | null} */
  #stick = null;
  /** @type {Map<number, Action>} By pointer. */
  #pressed = new Map();
  #onChange;

  /** @param {(pressed?: Action) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    addEventListener("pointermove", (event) => this.#drag(event));
    addEventListener("pointerup", (event) => this.#lift(event));
    addEventListener("pointercancel", (event) => this.#lift(event));
  }

  /** @param {Action} action */
  isHeld(action) {
    return [...this.#pressed.values()].includes(action);
  }

  /** @param {PointerEvent} event The stick appears where the finger lands. */
  grab(event) {
    if (this.#stick) return;
    const { pointerId, clientX: x, clientY: y } = event;
    this.#stick = { pointerId, x, y, zone: capture(event) };
    this.#stick.zone.classList.add("held", "used");
    this.#drag(event);
  }

  /**
   * @param {PointerEvent} event
   * @param {Action} action
   */
  press(event, action) {
    capture(event);
    this.#pressed.set(event.pointerId, action);
    this.#onChange(action);
  }

  /** Lets go of everything, and says whether anything was held. */
  clear() {
    const wasHeld = this.#stick !== null || this.#pressed.size > 0;
    this.#dropStick();
    this.#pressed.clear();
    return wasHeld;
  }

  /** @param {PointerEvent} event */
  #drag({ pointerId, clientX, clientY }) {
    if (pointerId !== this.#stick?.pointerId) return;
    const { x, y, zone } = this.#stick;
    const distance = Math.hypot(clientX - x, clientY - y);
    const [across, down] = [clientX - x, clientY - y].map((d) => d / Math.max(distance, TRAVEL_PX));
    this.move = distance / TRAVEL_PX < DEAD_ZONE ? { x: 0, z: 0 } : { x: across, z: down };
    const travel = `${TRAVEL_PX}px`;
    zone.style.cssText = cssVars({ x: `${x}px`, y: `${y}px`, across, down, travel });
    this.#onChange();
  }

  /** @param {PointerEvent} event */
  #lift({ pointerId }) {
    if (pointerId === this.#stick?.pointerId) this.#dropStick();
    else if (!this.#pressed.delete(pointerId)) return;
    this.#onChange();
  }

  #dropStick() {
    this.#stick?.zone.classList.remove("held");
    this.#stick?.zone.style.removeProperty("--travel");
    this.#stick = null;
    this.move = null;
  }
}
