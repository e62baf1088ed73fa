/**
 * What the table shows that you can do. That is what `legal` lists, except under No hints: there it
 * must not depend on which cards fit, so more is offered, and the server refuses what is wrong.
 */

import { gettext } from "site/i18n.js";
import { COLORS, colorOf, faceOf } from "uno/notation.js";
import { goTogether, playsOf, writePlay } from "uno/plays.js";

/** @import { HeldCard, Table } from "uno/types.js" */

/** @param {Table} table */
export function givesHints({ rules }) {
  return !rules.no_hints;
}

/** @param {Table} table Your turn, with the color named. */
function isTurn({ view, seat, legal }) {
  return view.turn === seat && legal.length > 0 && view.color !== null;
}

/** @param {Table} table */
function isOpenTurn(table) {
  return isTurn(table) && !table.view.drawn;
}

/**
 * @param {Table} table
 * @param {string} code
 */
export function showsPlayable(table, code) {
  return givesHints(table) && playsOf(table.legal, code).length > 0;
}

/** @param {Table} table */
export function showsAnyPlay(table) {
  return givesHints(table) && table.legal.some((move) => move.startsWith("play "));
}

/**
 * Whether these cards can be selected at once.
 * @param {Table} table
 * @param {string[]} codes
 */
export function canPick(table, codes) {
  if (givesHints(table)) return goTogether(table.legal, codes);
  if (codes.length === 1) return isTurn(table) && (table.view.drawn ?? codes[0]) === codes[0];
  const [face, ...others] = codes.map(faceOf);
  const alike = /^\d$/.test(face) && others.every((other) => other === face);
  return alike && Boolean(table.rules.multi_play) && isOpenTurn(table);
}

/**
 * The other cards that could be played along with this one.
 * @param {Table} table
 * @param {HeldCard[]} hand
 * @param {HeldCard} card
 */
export function companyOf(table, hand, card) {
  if (!table.rules.multi_play) return [];
  const others = hand.filter(({ key }) => key !== card.key);
  const mate = others.find(({ code }) => canPick(table, [card.code, code]));
  if (!mate) return [];
  // It may be only the mate that fits the pile, and the rest then go along with both.
  const pair = [card.code, mate.code];
  return others.filter((other) => other === mate || canPick(table, [...pair, other.code]));
}

/**
 * Whether your next play may leave you with one card: your own, or one swapped to you.
 * @param {Table} table
 * @param {HeldCard[]} hand
 */
export function mayLeaveOneCard(table, hand) {
  const { view, rules, seat } = table;
  const count = view.hand.length;
  if (count <= 2) return count === 2;
  const holds = (/** @type {string} */ face) => view.hand.some((code) => faceOf(code) === face);
  const movesHands = (rules.seven_swap && holds("7")) || (rules.zero_rotate && holds("0"));
  if (movesHands && view.hand_sizes.some((size, at) => size === 1 && at !== seat)) return true;
  return hand.some((card) => companyOf(table, hand, card).length >= count - 2);
}

/**
 * The ways to play these cards: one, or one for each color or seat that they can name.
 * @param {Table} table
 * @param {string[]} codes
 */
export function waysToPlay(table, codes) {
  const { legal, view, seat, rules } = table;
  const ways = playsOf(legal, ...codes);
  if (ways.length > 0 || givesHints(table) || codes.length === 0 || !isTurn(table)) return ways;
  const naming = (/** @type {unknown} */ choice) => `${writePlay(codes)} ${choice}`;
  if (!colorOf(codes[0])) return COLORS.map(naming);
  const swaps = rules.seven_swap && faceOf(codes[0]) === "7" && view.hand.length > codes.length;
  const others = [...view.hand_sizes.keys()].filter((at) => at !== seat && view.hand_sizes[at]);
  return swaps ? others.map(naming) : [];
}

/**
 * What the first button does now.
 * @param {Table} table
 */
export function drawKind(table) {
  const { legal, view, seat } = table;
  if (legal.includes("pass")) return "pass";
  if (view.pending && view.turn === seat) return "take";
  const nothingToDraw = view.draw_count === 0 && view.discards.length < 2;
  return nothingToDraw && !givesHints(table) && isOpenTurn(table) ? "pass" : "draw";
}

/** @param {Table} table */
export function offersDrawOrPass(table) {
  const { legal } = table;
  if (legal.includes("draw") || legal.includes("pass")) return true;
  return !givesHints(table) && isOpenTurn(table);
}

/**
 * Empty unless it is the rule against drawing that dims Draw.
 * @param {Table} table
 */
export function whyNoDraw(table) {
  const barred = table.rules.must_play && isOpenTurn(table) && !offersDrawOrPass(table);
  return barred ? gettext("You can't draw while you hold a card that you can play.") : "";
}

/**
 * Whether the cards that the first button brings would take you past the hand limit.
 * @param {Table} table
 */
export function drawKnocksOut(table) {
  const { view, rules } = table;
  const draws = offersDrawOrPass(table) && drawKind(table) !== "pass";
  const limit = Number(rules.hand_limit);
  return draws && limit > 0 && view.hand.length + (view.pending || 1) > limit;
}
