/** Leads the keyboard's focus through a move: from the card to its first target, and back. */

import { find, isPointing, moveFocus } from "site/focus.js";
import { buildPlace, discardPlace, PILES, parsePlace } from "skipbo/notation.js";

/** @import { Controls } from "skipbo/controls.js" */

/**
 * Null for a pile that is only shown small.
 * @param {Controls} controls
 * @param {string} name A source or a place.
 */
export function buttonOf({ cards }, name) {
  if (parsePlace(name)) return find(`button[data-pile="${name}"]`);
  const held = document.querySelectorAll("[data-hand] [data-card]");
  return /** @type {HTMLElement | null} */ (
    held[cards.findIndex(({ key }) => key === name)] ?? null
  );
}

/** @param {() => HTMLElement | null} choose Asked after the draw that is already queued. */
function focusOnceDrawn(choose) {
  if (!isPointing()) queueMicrotask(() => moveFocus(choose()));
}

/** @param {Controls} controls */
export function focusFirstTarget(controls) {
  const yours = PILES.map((pile) => discardPlace(controls.table.seat ?? 0, pile));
  const first = [...PILES.map(buildPlace), ...yours].find((place) => controls.isTarget(place));
  if (first) focusOnceDrawn(() => buttonOf(controls, first));
}

/**
 * If the card then leaves the hand, the room passes the focus on to its neighbor.
 * @param {Controls} controls
 * @param {string | null} source
 */
export function focusSource(controls, source) {
  if (source && !isPointing()) moveFocus(buttonOf(controls, source));
}

/**
 * Into the piles that a strip has opened, and back to the strip when they close.
 * @param {number | null} from
 * @param {number | null} to
 */
export function focusEnlarged(from, to) {
  const wasInside = Boolean(document.activeElement?.closest("[data-enlarged]"));
  const within = (/** @type {string} */ selector) => find(`[data-enlarged] ${selector}`);
  if (to !== null) focusOnceDrawn(() => within(":is(.target, .playable)") ?? within("button"));
  else if (wasInside) focusOnceDrawn(() => find(`[data-enlarge="${from}"]`));
}
