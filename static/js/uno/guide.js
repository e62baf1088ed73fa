/** Where the coach points in UNO's guided hand. */

import { gettext } from "site/i18n.js";
import { COLORS, colorName } from "uno/notation.js";

/**
 * @param {string} selector
 * @param {string} label
 */
function tap(selector, label) {
  const target = document.querySelector(selector);
  return target && { target, label };
}

/** @type {import("guide/coach.js").NextTap} */
export function nextTap(move) {
  const [verb, code, last] = move.split(" ");
  if (verb === "draw") return tap("[data-action='draw']", gettext("Tap Draw."));
  const card = `[data-hand] [data-card='${code}']`;
  const color = COLORS.find((one) => one === last);
  const taps = [
    last === "uno" && tap("[data-action='uno']:not([aria-pressed='true'])", gettext("Tap UNO.")),
    color &&
      tap(
        `.color-picker [data-color='${color}']`,
        gettext("Tap %(color)s.", { color: colorName(color) }),
      ),
    tap(`${card}[aria-pressed='true']`, gettext("Tap it again to play it.")),
    tap(card, gettext("Tap the card.")),
  ];
  return taps.find(Boolean) || null;
}
