/**
 * Makes the table's buttons answer a finger at once. Left to itself, a browser shows no press until
 * the finger lifts, and paints one more frame before it clicks.
 */

import { TAP_PX } from "site/drag.js";
import { dip } from "site/flight.js";

/** @param {Event} event */
function buttonOf({ target }) {
  return target instanceof Element ? target.closest(".room button:enabled") : null;
}

export function hastenTaps() {
  let landed = { x: 0, y: 0 };

  /** @param {PointerEvent} event */
  const press = (event) => {
    landed = { x: event.clientX, y: event.clientY };
    const button = buttonOf(event);
    if (button && button.ariaDisabled !== "true") dip(button);
  };

  /** @param {TouchEvent} event One that scrolled, or stopped a scroll, can't be canceled. */
  const lift = (event) => {
    const button = buttonOf(event);
    const { clientX, clientY } = event.changedTouches[0];
    const strayed = Math.hypot(clientX - landed.x, clientY - landed.y) > TAP_PX;
    if (!(button instanceof HTMLElement) || strayed || !event.cancelable) return;
    event.preventDefault();
    button.click();
  };

  addEventListener("pointerdown", press);
  addEventListener("touchend", lift, { passive: false });
}
