/** Reading and writing cards, places and moves in the game's notation. */

import { pgettext } from "site/i18n.js";

/** @import { HeldCard, View } from "skipbo/types.js" */

/**
 * A pile's name, taken apart. A build pile has no seat, and a stock is its seat's pile 0.
 * @typedef {{kind: "build", seat: null, pile: number}
 *   | {kind: "stock" | "discard", seat: number, pile: number}} Place
 */

export const WILD = "W";
/** There are four build piles, and four discard piles a seat. */
export const PILES = [0, 1, 2, 3];

/** @param {number} seat */
export function stockPlace(seat) {
  return `s${seat}`;
}

/**
 * @param {number} seat
 * @param {number} pile
 */
export function discardPlace(seat, pile) {
  return `d${seat}.${pile}`;
}

/** @param {number} pile */
export function buildPlace(pile) {
  return `b${pile}`;
}

/**
 * Null for anything else, such as a held card's key.
 * @param {string} name
 * @returns {Place | null}
 */
export function parsePlace(name) {
  const [, letter, first, second = 0] = /^([bsd])(\d+)(?:\.(\d))?$/.exec(name) ?? [];
  if (!letter) return null;
  if (letter === "b") return { kind: "build", seat: null, pile: Number(first) };
  return { kind: letter === "s" ? "stock" : "discard", seat: Number(first), pile: Number(second) };
}

/**
 * The cards to be seen in a pile, top last.
 * @param {View} view
 * @param {string} name
 */
export function cardsAt(view, name) {
  const place = parsePlace(name);
  if (!place) return [];
  if (place.kind === "build") return view.builds[place.pile];
  return place.kind === "stock" ? view.stocks[place.seat] : view.discards[place.seat][place.pile];
}

/**
 * `from` is a held card's code or a place. A pass has only its verb.
 * @param {string} move
 * @returns {{verb: string, from: string, to: string, direction?: string}}
 */
export function parseMove(move) {
  const [verb, from = "", to = "", direction] = move.split(" ");
  return { verb, from, to, direction };
}

/**
 * @param {string} from
 * @param {string} to
 */
export function writeMove(from, to) {
  return `${parsePlace(to)?.kind === "build" ? "play" : "discard"} ${from} ${to}`;
}

/** @param {string} code */
export function cardName(code) {
  return code === WILD ? pgettext("card", "Wild") : code;
}

/** @param {string} code */
function rank(code) {
  return code === WILD ? 13 : Number(code);
}

/**
 * By number, with the wilds last. A card that was held before keeps its key.
 * @param {string[]} codes
 * @param {HeldCard[]} [before]
 * @returns {HeldCard[]}
 */
export function sortHand(codes, before = []) {
  const unclaimed = [...before];
  const taken = new Set(before.map(({ key }) => key));
  const hold = (/** @type {string} */ code) => {
    const at = unclaimed.findIndex((card) => card.code === code);
    if (at >= 0) return unclaimed.splice(at, 1)[0];
    let twin = 0;
    while (taken.has(`${code}-${twin}`)) twin += 1;
    taken.add(`${code}-${twin}`);
    return { code, key: `${code}-${twin}` };
  };
  return [...codes].sort((a, b) => rank(a) - rank(b)).map(hold);
}

/**
 * Your teammates, in the order in which they follow you.
 * @param {View} view
 * @param {number | null} seat
 */
export function partnersOf({ teams }, seat) {
  if (seat === null) return [];
  const team = teams.find((members) => members.includes(seat)) ?? [];
  return [...team.filter((member) => member > seat), ...team.filter((member) => member < seat)];
}
