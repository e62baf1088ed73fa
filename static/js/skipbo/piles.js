/** A pile as markup: a button where it can be used, and a picture elsewhere. */

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { repeat } from "lit-html/directives/repeat.js";
import { cardBack } from "site/cards.js";
import { cssVars } from "site/css.js";
import { gettext, pgettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { cardFace } from "skipbo/cards.js";
import { discardPlace, PILES, stockPlace } from "skipbo/notation.js";
import { pileLabel } from "skipbo/spoken.js";

/** @import { Markup } from "site/types.js" */
/** @import { Controls } from "skipbo/controls.js" */

/**
 * A pile in a seat is a "detail", for which the seat's own label speaks.
 * @typedef {"button" | "picture" | "detail"} Part
 */

/** The top card and three under it. The style sheet fans as many of them as there is room for. */
const MOST_FANNED = 4;

/**
 * The uppermost cards of a pile. Each keeps its element while others come and go above it.
 * @param {number} size
 * @param {number} shown
 * @param {(at: number) => Markup} sideOf By its place from the bottom.
 */
export function lying(size, shown, sideOf) {
  const places = [...Array(size).keys()].slice(-shown);
  return repeat(
    places,
    (at) => at,
    (at) => html`<span class="lying ${at === size - 1 ? "top" : "under"}" aria-hidden="true"
      .style=${cssVars({ below: size - 1 - at })}>${sideOf(at)}</span>`,
  );
}

/**
 * @param {Controls} controls
 * @param {string} source
 */
export function statesOf(controls, source) {
  return {
    playable: controls.isPlayable(source),
    refused: controls.isRefused(source),
    sent: controls.outbox.has(source),
  };
}

/**
 * Text on a pile, which its label says better.
 * @param {string} className
 * @param {string | number} text
 */
export function legend(className, text) {
  return html`<span class=${className} aria-hidden="true">${text}</span>`;
}

export const SPINNER = html`<span class="spinner unanswered"></span>`;

/**
 * @param {Controls} controls
 * @param {object} pile
 * @param {string} pile.place
 * @param {"stock" | "discards" | "build"} pile.kind
 * @param {number} pile.size
 * @param {Part} pile.part
 * @param {unknown} content
 */
export function pile(controls, { place, kind, size, part }, content) {
  const states = statesOf(controls, place);
  // While a question is open, only the pile that it is about glows.
  const target = controls.isTarget(place) && (controls.question?.place ?? place) === place;
  const classes = classMap({ pile: true, [kind]: true, empty: size === 0, target, ...states });
  const style = cssVars({ under: Math.max(0, size - 1) });
  const label = part === "detail" ? nothing : pileLabel(controls, place);
  if (part !== "button") {
    return html`<span class=${classes} data-pile=${place} .style=${style} role="img"
      aria-label=${label} aria-hidden=${part === "detail"}><span class="slot"></span>${content}</span>`;
  }
  return html`<button type="button" class=${classes} data-pile=${place} .style=${style}
    aria-pressed=${kind === "build" ? nothing : controls.selected === place}
    @pointerdown=${(/** @type {PointerEvent} */ press) => controls.press(press, place)}
    @click=${() => controls.tap(place)}>
    <span class="slot"></span>${content}<span class="visually-hidden">${label}</span>
    ${states.sent ? SPINNER : nothing}
    ${target && kind === "discards" ? legend("pile-note", gettext("End turn")) : nothing}
  </button>`;
}

/**
 * @param {Controls} controls
 * @param {number} seat
 * @param {Part} part
 */
function stock(controls, seat, part) {
  const { stocks, stock_sizes: sizes } = controls.table.view;
  const size = sizes[seat];
  const cards = lying(size, 2, (at) => (at === size - 1 ? cardFace(stocks[seat][0]) : cardBack()));
  const isYours = seat === controls.table.seat;
  const count = isYours ? gettext("Stock ×%(count)s", { count: size }) : size;
  const content = html`${size > 0 ? cards : icon("check")}${legend("stock-count", count)}`;
  return pile(controls, { place: stockPlace(seat), kind: "stock", size, part }, content);
}

/**
 * @param {Controls} controls
 * @param {number} seat
 * @param {number} number
 * @param {Part} part
 */
function discards(controls, seat, number, part) {
  const codes = controls.table.view.discards[seat][number];
  const size = codes.length;
  const hint = legend("pile-hint", pgettext("on an empty pile", "Discard"));
  const isYours = seat === controls.table.seat;
  const content = html`${lying(size, MOST_FANNED, (at) => cardFace(codes[at]))}
    ${size === 0 && isYours ? hint : nothing}
    ${size > 1 ? legend("pile-count", `×${size}`) : nothing}`;
  const place = discardPlace(seat, number);
  return pile(controls, { place, kind: "discards", size, part }, content);
}

/**
 * A seat's stock and its four discard piles.
 * @param {Controls} controls
 * @param {number} seat
 * @param {Part} part
 */
export function pilesOf(controls, seat, part) {
  return html`${stock(controls, seat, part)}
    ${PILES.map((number) => discards(controls, seat, number, part))}`;
}
