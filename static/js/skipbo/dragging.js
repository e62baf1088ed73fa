/** Turns a press on a card into a drag, once it has moved far enough. */

import { trackPress } from "site/drag.js";
import { Carry } from "skipbo/carry.js";
import { parsePlace } from "skipbo/notation.js";
import { isWithinReach } from "skipbo/offers.js";

/** @import { Controls } from "skipbo/controls.js" */
/** @import { Holding } from "skipbo/holding.js" */

export class Dragging {
  #controls;
  #holding;
  /** @type {Carry | null} The latest. */
  #carry = null;

  /**
   * @param {Controls} controls
   * @param {Holding} holding
   */
  constructor(controls, holding) {
    this.#controls = controls;
    this.#holding = holding;
  }

  get isCarrying() {
    return this.#carry?.stage === "carried";
  }

  get dropped() {
    return this.#carry?.dropped ?? null;
  }

  /**
   * @param {PointerEvent} press
   * @param {string} source
   */
  press(press, source) {
    if (press.button !== 0 || !press.isPrimary || this.isCarrying) return;
    const controls = this.#controls;
    const isYours = !parsePlace(source) || isWithinReach(controls.table, source);
    const code = isYours ? controls.codeOf(source) : null;
    /** @type {Carry | null} */
    let carry = null;

    /** @param {PointerEvent} pointer */
    const move = (pointer) => {
      if (!carry && code && this.#canLift(source, code)) {
        this.#carry?.update();
        carry = this.#carry = new Carry(controls, source, press);
      }
      carry?.moveTo(pointer);
    };

    this.#holding.pin();
    trackPress(press, move, (drop) => {
      if (carry) carry.release(drop);
      else if (drop && code) controls.refuseOffTurn(source);
      // The click comes first, while the hand is still as the finger found it.
      setTimeout(() => this.#holding.unpin() && controls.table.redraw());
    });
  }

  update() {
    this.#carry?.update();
  }

  /** False if no card is being carried. */
  abandon() {
    return this.#carry?.abandon() ?? false;
  }

  /**
   * @param {string} source
   * @param {string} code The card that was there when it was pressed.
   */
  #canLift(source, code) {
    const { table, outbox } = this.#controls;
    const isThere = code === this.#controls.codeOf(source) && !outbox.has(source);
    return isThere && table.legal.length > 0;
  }
}
