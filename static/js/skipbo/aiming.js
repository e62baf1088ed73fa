/** What a dragged card is over. */

import { middleOf } from "site/zones.js";
import { parsePlace } from "skipbo/notation.js";

/** @import { Point } from "site/ghost.js" */

const SNAP_PX = 24;

/**
 * Zero from inside.
 * @param {Element} element
 * @param {Point} point
 */
function distanceTo(element, { x, y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/** @param {Point} point */
export function elementAt({ x, y }) {
  return document.elementFromPoint(x, y);
}

/** @param {Element} pile */
export function placeOf(pile) {
  return pile.getAttribute("data-pile") ?? "";
}

/**
 * What is seen of a pile. Its button also takes in the room that it has yet to fan into.
 * @param {Element} pile
 */
export function slotOf(pile) {
  return pile.querySelector(".slot") ?? pile;
}

/** @param {Point} point */
function pileAt(point) {
  const pile = elementAt(point)?.closest("button[data-pile]");
  if (!pile || distanceTo(slotOf(pile), point) > 0) return null;
  return parsePlace(placeOf(pile))?.kind === "stock" ? null : pile;
}

/**
 * The pile that would take the drop. Some people aim with the finger and some with the card, so
 * both count. One that is hit squarely is meant, even if it will refuse; only targets attract.
 * @param {Point} pointer
 * @param {Point} card The dragged card's middle.
 * @param {Element | null} home Where it came from.
 * @param {(place: string) => boolean} isTarget
 */
export function pileAimedAt(pointer, card, home, isTarget) {
  // The discard piles lie just above the hand, where a card that is barely lifted already rides.
  const start = home?.closest("[data-hand]") ?? home;
  if (start && distanceTo(start, pointer) === 0) return null;
  const hit = pileAt(pointer) ?? pileAt(card);
  if (hit) return hit === home ? null : hit;
  const gapTo = (/** @type {Element} */ slot) =>
    Math.min(distanceTo(slot, pointer), distanceTo(slot, card));
  const near = [...document.querySelectorAll("button[data-pile]")]
    .filter((pile) => isTarget(placeOf(pile)))
    .map((pile) => ({ pile, away: gapTo(slotOf(pile)) }))
    .filter(({ pile, away }) => away <= SNAP_PX && pile.contains(elementAt(middleOf(pile))));
  return near.sort((a, b) => a.away - b.away)[0]?.pile ?? null;
}
