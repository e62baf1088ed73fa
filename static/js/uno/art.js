/** The drawings on the cards, each on a 100-unit square. */

import { svg } from "lit-html";
import { picture } from "site/cards.js";
import { COLORS } from "uno/notation.js";

/** @import { Color } from "uno/types.js" */

/** A shape goes wherever a color does, so that nobody has to tell them apart by hue. */
const SHAPES = {
  red: "M50 92C24 73 5 56 5 35 5 21 16 10 29 10c9 0 17 5 21 13 4-8 12-13 21-13 13 0 24 11 24 25 0 21-19 38-45 57z",
  yellow: "M50 5l15 27 31 6-22 23 4 31-28-13-28 13 4-31L4 38l31-6z",
  green: "M50 7l45 78H5z",
  blue: "M50 7a43 43 0 1 0 0 86 43 43 0 0 0 0-86z",
};

/** @param {Color} color */
export function shape(color) {
  return svg`<path class="shape ${color}" d=${SHAPES[color]} />`;
}

/** @param {Color} color */
export function shapeIcon(color) {
  return picture("shape-icon", shape(color));
}

/** @param {number} radius How far each of the four lies from the middle. */
function fourShapes(radius) {
  const corners = [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ];
  return COLORS.map((color, at) => {
    const [x, y] = corners[at].map((side) => 50 + side * radius - 19);
    return svg`<g transform="translate(${x} ${y}) scale(.38)">${shape(color)}</g>`;
  });
}

/** The four in a line, under a numeral. */
export const SHAPE_ROW = COLORS.map(
  (color, at) => svg`<g transform="translate(${3 + at * 24} 66) scale(.22)">${shape(color)}</g>`,
);

const SKIP = svg`<g class="stroke">
  <circle cx="50" cy="50" r="23" /><path d="M34 66l32-32" />
</g>`;

const REVERSE = svg`<g class="stroke">
  <path d="M26 44q0-10 12-10h32M61 23l12 11-12 11M74 56q0 10-12 10H30M39 55L27 66l12 11" />
</g>`;

/**
 * What a card says: its numeral or its symbol.
 * @param {string} face
 */
export function mark(face) {
  if (face === "S") return SKIP;
  if (face === "R") return REVERSE;
  if (face === "W") return fourShapes(21);
  if (face === "D" || face === "W4") {
    return svg`<text class="wide" x="49" y="71">${face === "D" ? "+2" : "+4"}</text>`;
  }
  const underline = "69".includes(face)
    ? svg`<rect x="35" y="79" width="30" height="6" rx="3" />`
    : "";
  return svg`<text x="50" y="74">${face}</text>${underline}`;
}

/** Two arrows that chase each other clockwise. */
export const TURNABOUT = svg`
  <path d="M11 39a40 40 0 0 1 73-11M86 15l-1 14-14-2M89 61a40 40 0 0 1-73 11M14 85l1-14 14 2" />`;
