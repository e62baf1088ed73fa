/** Cards as markup. A card fills the box that it is put in, whatever its proportions. */

import { html, nothing } from "lit-html";
import { fourShapes, LANTERN, mark, picture, shape } from "uno/art.js";
import { cardName, colorOf, faceOf, sortHand } from "uno/notation.js";

/** @import { Color } from "uno/types.js" */

/**
 * @param {string} face
 * @param {Color | null} named
 */
function wildArt(face, named) {
  const shapes = named ? shape(named) : fourShapes(face === "W" ? 21 : 26);
  return [shapes, face === "W4" ? mark(face) : nothing];
}

/**
 * @param {string} code
 * @param {Color | null} [named] The color that a wild card on the pile was given.
 */
export function cardFace(code, named = null) {
  const color = colorOf(code);
  const face = faceOf(code);
  const pip = color ? shape(color) : fourShapes(24);
  return html`<span class="card ${color ?? "wild"}">
    ${picture("card-art", color ? [shape(color), mark(face)] : wildArt(face, named))}
    ${picture("card-index", mark(face))} ${picture("card-pip top", pip)}
    ${picture("card-pip bottom", pip)}
  </span>`;
}

export function cardBack() {
  return html`<span class="card back">${picture("card-art", LANTERN)}</span>`;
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
