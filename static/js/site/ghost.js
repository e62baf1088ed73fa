/** A stand-in for a card that is being dragged. The real one keeps its place on the table. */

import { render } from "lit-html";
import { CALM, fly, spotOf } from "site/flight.js";

/** @import { Spot } from "site/flight.js" */
/** @import { Markup } from "site/types.js" */

/** @typedef {{x: number, y: number}} Point */

/** Between a fingertip's middle and the card that rides above it. */
const FINGER_PX = 12;
const SETTLE = { duration: 120, easing: "ease-out" };

export class Ghost {
  #element = Object.assign(document.createElement("div"), {
    className: "drag-ghost",
    ariaHidden: "true",
  });
  #face;
  #size;
  /** From the pointer to the card's middle. */
  #offset;

  /**
   * @param {Markup} face
   * @param {Spot} home Where the card lies.
   * @param {PointerEvent} press
   */
  constructor(face, home, { pointerType, clientX, clientY }) {
    const { width, height } = home;
    this.#face = face;
    this.#size = { width, height };
    this.#offset =
      pointerType === "mouse"
        ? { x: home.x - clientX, y: home.y - clientY }
        : { x: 0, y: -height / 2 - FINGER_PX };
    this.#element.style.cssText = `width:${width}px;height:${height}px;--card-radius:${width / 8}px`;
    render(face, this.#element);
    document.body.append(this.#element);
  }

  get spot() {
    return spotOf(this.#element);
  }

  /**
   * @param {Point} pointer
   * @returns {Point} Where its middle now is.
   */
  follow({ x, y }) {
    const middle = { x: x + this.#offset.x, y: y + this.#offset.y };
    this.#element.style.translate = this.#translation(middle);
    return middle;
  }

  /** @param {number | null} width Of the place that would take it, which it must not hide. */
  fit(width) {
    this.#element.style.scale = width ? String(Math.min(1, width / this.#size.width)) : "";
  }

  /** @param {Point} point Where it comes to lie, until the move is answered. */
  settle(point) {
    const { style, classList } = this.#element;
    const translate = [style.translate, this.#translation(point)];
    style.translate = translate[1];
    classList.add("settled");
    if (!CALM.matches) this.#element.animate({ translate }, SETTLE);
  }

  /** @param {Element | null} card The real card, or null if it has gone. */
  flyHome(card) {
    const from = this.spot;
    if (from && card) fly({ from, to: spotOf(card), side: this.#face, becomes: card });
    this.remove();
  }

  remove() {
    this.#element.remove();
  }

  /** @param {Point} middle */
  #translation({ x, y }) {
    return `${x - this.#size.width / 2}px ${y - this.#size.height / 2}px`;
  }
}
