/** Where each seat goes, clockwise from the viewer's own at the near edge. */

import { cssVars } from "site/css.js";

/**
 * A place on a phone's table: along the top and up to two deep on each side. `x` and `y` are
 * fractions of the free room, and `row` is how many seats must fit above.
 * @param {number} step Seats clockwise from the near one.
 * @param {number} count
 */
function edgePlace(step, count) {
  if (step === 0) return { x: 0.5, y: 1, row: 0 };
  const others = count - 1;
  const perSide = others < 3 ? 0 : others < 7 ? 1 : 2;
  const onTop = others - 2 * perSide;
  const along = step - 1 - perSide;
  if (along >= 0 && along < onTop) {
    return { x: onTop === 5 ? along / 4 : (along + 0.5) / onTop, y: 0, row: 0 };
  }
  const row = along < 0 ? -along : along - onTop + 1;
  return { x: along < 0 ? 0 : 1, y: perSide === 1 ? 0.5 : row * 0.4, row };
}

/**
 * @param {number} step
 * @param {number} count
 */
function ovalPlace(step, count) {
  const angle = (2 * Math.PI * step) / count;
  return {
    "oval-x": (0.5 - Math.sin(angle) / 2).toFixed(3),
    "oval-y": (0.5 + Math.cos(angle) / 2).toFixed(3),
  };
}

/**
 * Both of a seat's places as custom properties; the style sheet picks one by the screen's size.
 * @param {number} step
 * @param {number} count
 */
export function placeVars(step, count) {
  return cssVars({ ...edgePlace(step, count), ...ovalPlace(step, count) });
}
