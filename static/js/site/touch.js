/**
 * Makes the table's buttons answer a finger at once. Left to itself, a browser shows no press until
 * the finger lifts, and paints one more frame before it clicks.
 */

import { TAP_PX } from "site/drag.js";
import { CALM } from "site/flight.js";

const PRESSED_SCALE = 0.96;
const RELEASE = { duration: 80, easing: "ease-out" };

/** @param {Event} event */
function buttonOf({ target }) {
  const button = target instanceof Element ? target.closest(".room button:enabled") : null;
  return /** @type {HTMLElement | null} */ (button);
}

export function hastenTaps() {
  /** @type {{x: number, y: number} | null} Null once the browser has taken it for a scroll. */
  let landed = null;
  /** @type {Animation | undefined} */
  let held;
  /** @type {HTMLElement | null} */
  let pressed = null;

  const release = () => {
    held?.cancel();
    pressed?.animate({ scale: [PRESSED_SCALE, 1] }, RELEASE);
    pressed = null;
  };

  /**
   * Only the way back up is eased: motion under the finger would hold up its lift.
   * @param {PointerEvent} event
   */
  const press = (event) => {
    release();
    landed = { x: event.clientX, y: event.clientY };
    const button = buttonOf(event);
    pressed = CALM.matches || button?.ariaDisabled === "true" ? null : button;
    held = pressed?.animate({ scale: PRESSED_SCALE }, { fill: "forwards" });
  };

  /** @param {TouchEvent} event One that stopped a scroll can't be canceled. */
  const lift = (event) => {
    const button = buttonOf(event);
    const { clientX, clientY } = event.changedTouches[0];
    const stayed = landed && Math.hypot(clientX - landed.x, clientY - landed.y) <= TAP_PX;
    if (!button || !stayed || !event.cancelable) return;
    event.preventDefault();
    button.click();
  };

  addEventListener("pointerdown", press);
  addEventListener("pointerup", release);
  addEventListener("pointercancel", () => {
    landed = null;
    release();
  });
  addEventListener("touchend", lift, { passive: false });
}
