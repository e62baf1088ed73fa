/** How cards come into your hand, and how it closes up when one leaves. */

import { cardBack } from "site/cards.js";
import { fly, land, slide, spotOf } from "site/flight.js";

/** @import { Spot } from "site/flight.js" */
/** @import { Markup } from "site/types.js" */

/** @typedef {{code: string, face: Element, spot: Spot}} Lying A card of your hand, on the screen. */

export const DRAW_GAP_MS = 70;
/** The last card of a deal or of a very long draw has left by then. */
const DEALING_MS = 880;

/** @param {number} count */
export const range = (count) => [...Array(count).keys()];

/** @param {number} count */
export const drawGap = (count) => Math.min(DRAW_GAP_MS, DEALING_MS / Math.max(1, count - 1));

/** @returns {Element[]} */
const heldFaces = () => [...document.querySelectorAll("[data-hand] [data-card] .card")];

/** @returns {Lying[]} */
export function readHand() {
  return heldFaces().flatMap((face) => {
    const spot = spotOf(face, face.parentElement);
    const code = face.closest("[data-card]")?.getAttribute("data-card");
    return spot && code ? { code, face, spot } : [];
  });
}

/** Bring the hand to rest, so that it is measured where it will stay. */
export function restHand() {
  const hand = document.querySelector("[data-hand]");
  land((becomes) => Boolean(becomes?.closest("[data-card]")));
  for (const animation of hand?.getAnimations({ subtree: true }) ?? []) {
    if (!(animation instanceof CSSAnimation)) animation.finish();
  }
}

/**
 * Slide the cards that stay to their new places, and return those that are new.
 * @param {Lying[]} before
 * @param {Lying[]} after
 */
export function closeUp(before, after) {
  const unclaimed = [...before];
  return after.filter(({ code, face, spot }) => {
    const at = unclaimed.findIndex((old) => old.code === code);
    if (at >= 0) slide(face, unclaimed.splice(at, 1)[0].spot, spot);
    return at < 0;
  });
}

/**
 * A card comes face down, and turns over into your hand.
 * @param {Spot | null} from
 * @param {Lying} card
 * @param {(code: string) => Markup} cardFace
 * @param {{delay: number, duration?: number}} timing
 */
export function receive(from, { code, face, spot }, cardFace, timing) {
  const becomes = face.parentElement;
  fly({ from, to: spot, firstSide: cardBack(), side: cardFace(code), becomes, ...timing });
}
