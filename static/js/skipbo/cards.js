/** Cards as markup. A card fills the box that it is put in, whatever its proportions. */

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { LANTERN, picture } from "site/cards.js";
import { cardName, WILD } from "skipbo/notation.js";

const STEPS = 12;

/**
 * Steps of the ring, counted clockwise from the top.
 * @param {string} className
 * @param {number} first
 * @param {number} last
 */
function steps(className, first, last) {
  const dashes = `${"0.82 0.18 ".repeat(last - first + 1)}0 ${2 * STEPS}`;
  return svg`<circle class="ring ${className}" cx="50" cy="50" r="39" pathLength=${STEPS}
    stroke-dasharray=${dashes} transform="rotate(${(first - 1) * 30 - 87.3} 50 50)" />`;
}

/** @param {number} number */
function isUnderlined(number) {
  return number === 6 || number === 9;
}

/** @param {number} number */
function dial(number) {
  return svg`${steps("", 1, STEPS)}${steps("filled", 1, number)}${steps("latest", number, number)}
    <g class="numeral ${number > 9 ? "wide" : ""}">
      <text x="50" y=${number > 9 ? 65 : 68}>${number}</text>
      ${isUnderlined(number) ? svg`<rect x="39" y="72" width="22" height="4" rx="2" />` : nothing}
    </g>`;
}

const LANTERN_IN_RING = svg`${steps("filled", 1, STEPS)}<g class="emblem">${LANTERN}</g>`;

/**
 * A face is inert, so that a tap finds the card's place even while the face is sliding there.
 * @param {string} code
 * @param {number | null} value
 */
function drawFace(code, value) {
  if (code === WILD) {
    return html`<span class="card wild ${value ? "built" : ""}" inert>
      ${picture("card-art", value ? dial(value) : LANTERN_IN_RING)}${picture("card-index", LANTERN)}
    </span>`;
  }
  const number = Number(code);
  const index = `card-index ${isUnderlined(number) ? "underlined" : ""}`;
  return html`<span class="card number" inert>
    ${picture("card-art", dial(number))}<span class=${index} data-index=${code}></span>
  </span>`;
}

/**
 * @param {string} code
 * @param {number | null} [value] The number that a wild stands for on a build pile.
 */
export function cardFace(code, value = null) {
  return html`${guard([code, value], () => drawFace(code, value))}`;
}

/**
 * Cards laid face up, in the order given.
 * @param {string[]} codes
 */
export function cardRow(codes) {
  return html`<span class="card-row">
    ${codes.map(
      (code) => html`<span role="img" aria-label=${cardName(code)}>${cardFace(code)}</span>`,
    )}
  </span>`;
}
