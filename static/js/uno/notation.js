/** Reading cards and moves in the game's notation, and naming them for people. */

import { gettext, pgettext } from "site/i18n.js";

/** @import { Color, HeldCard } from "uno/types.js" */

/** @type {Color[]} */
export const COLORS = ["red", "yellow", "green", "blue"];
const FACES = "0123456789SRD";

const COLOR_NAMES = {
  red: gettext("Red"),
  yellow: gettext("Yellow"),
  green: gettext("Green"),
  blue: gettext("Blue"),
};
const COLOR_WORDS = {
  red: gettext("red"),
  yellow: gettext("yellow"),
  green: gettext("green"),
  blue: gettext("blue"),
};
/** @type {Record<string, string>} */
const FACE_NAMES = {
  S: pgettext("card", "Skip"),
  R: pgettext("card", "Reverse"),
  D: "+2",
  W: pgettext("card", "Wild"),
  W4: gettext("Wild +4"),
};

/**
 * Null for a wild card.
 * @param {string} code
 */
export function colorOf(code) {
  return COLORS.find((color) => color[0] === code[0].toLowerCase()) ?? null;
}

/**
 * A digit, `S`, `R`, `D`, `W` or `W4`.
 * @param {string} code
 */
export function faceOf(code) {
  return colorOf(code) ? code[1] : code;
}

/** @param {Color} color */
export function colorName(color) {
  return COLOR_NAMES[color];
}

/** @param {Color} color As it is written inside a sentence. */
export function colorWord(color) {
  return COLOR_WORDS[color];
}

/** @param {string} code */
export function faceName(code) {
  return FACE_NAMES[faceOf(code)] ?? faceOf(code);
}

/** @param {string} code */
export function cardName(code) {
  const color = colorOf(code);
  const face = faceName(code);
  return color ? gettext("%(color)s %(face)s", { color: colorName(color), face }) : face;
}

/** @param {string} code */
function rank(code) {
  const color = colorOf(code);
  return color ? COLORS.indexOf(color) * FACES.length + FACES.indexOf(code[1]) : 100 + code.length;
}

/**
 * By color, then value, with the wild cards last.
 * @param {string[]} codes
 * @returns {HeldCard[]}
 */
export function sortHand(codes) {
  return [...codes]
    .sort((a, b) => rank(a) - rank(b))
    .map((code, at, sorted) => ({ code, key: `${code}-${at - sorted.indexOf(code)}` }));
}

/**
 * The color or seat that a move ends in.
 * @param {string} move
 */
export function choiceOf(move) {
  return move.slice(move.lastIndexOf(" ") + 1);
}

/**
 * @param {import("site/types.js").GameEvent} event
 * @param {number | null} yours
 */
export function replacesHand({ type, seat, target }, yours) {
  if (type === "swapped") return seat === yours || target === yours;
  if (type === "knocked_out" || type === "returned") return seat === yours;
  return type === "dealt" || type === "rotated";
}
