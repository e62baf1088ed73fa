/** Cards as markup. A card fills the box that it is put in, whatever its proportions. */

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { picture } from "site/cards.js";
import { mark, SHAPE_ROW, shape } from "uno/art.js";
import { cardName, colorOf, faceOf, sortHand } from "uno/notation.js";

/** @import { Color } from "uno/types.js" */

/**
 * @param {string} face
 * @param {Color | null} named
 */
function wildArt(face, named) {
  if (face === "W") return named ? shape(named) : mark(face);
  const below = named
    ? svg`<g transform="translate(25 54) scale(.5)">${shape(named)}</g>`
    : SHAPE_ROW;
  return svg`<g transform="translate(0 ${named ? -22 : -12})">${mark(face)}</g>${below}`;
}

/**
 * A face is inert, so that a tap finds the card's place even while the face is sliding there.
 * @param {string} code
 * @param {Color | null} named
 */
function drawFace(code, named) {
  const color = colorOf(code);
  const face = faceOf(code);
  const pips = color
    ? ["top", "bottom"].map((end) => picture(`card-pip ${end}`, shape(color)))
    : nothing;
  return html`<span class="card ${color ?? "wild"}" inert>
    ${picture("card-art", color ? [shape(color), mark(face)] : wildArt(face, named))}
    ${picture(code === "W" ? "card-index shapes" : "card-index", mark(face))} ${pips}
  </span>`;
}

/**
 * @param {string} code
 * @param {Color | null} [named] The color that a wild card on the pile was given.
 */
export function cardFace(code, named = null) {
  return html`${guard([code, named], () => drawFace(code, named))}`;
}

/**
 * Someone's cards laid face up.
 * @param {string[]} codes
 */
export function cardRow(codes) {
  return html`<span class="card-row">
    ${sortHand(codes).map(
      ({ code }) => html`<span role="img" aria-label=${cardName(code)}>${cardFace(code)}</span>`,
    )}
  </span>`;
}
