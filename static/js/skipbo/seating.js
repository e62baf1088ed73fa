/** Where each seat's piles lie, clockwise from the viewer's left, and how large they come out. */

import { cssVars, WIDE } from "site/css.js";

/** @import { Table } from "skipbo/types.js" */

/**
 * `x` and `y` are fractions of the free room; `width` and `height`, of all the room.
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 */

/** On these, every seat's piles are wide enough to be tapped. */
const SPACIOUS = matchMedia(
  "(min-width: 1240px) and (min-height: 700px), (min-width: 768px) and (max-width: 999px) and (min-height: 900px)",
);
const ZOOMED = matchMedia("(max-width: 339px)");

/** @param {() => void} redraw Takes the place of an earlier board's. */
export function onResize(redraw) {
  SPACIOUS.onchange = ZOOMED.onchange = redraw;
}

/** @param {Table} table Every seat but yours, in the order of play. */
export function othersOf({ seat, view: { hand_sizes: dealt } }) {
  if (seat === null) return [...dealt.keys()];
  return dealt.slice(1).map((_, step) => (seat + 1 + step) % dealt.length);
}

/** @param {Table} table Whether a partner's piles can be used where they lie. */
export function isRoomy(table) {
  const hasOwnRow = othersOf(table).length <= 3 && !WIDE.matches && !ZOOMED.matches;
  return SPACIOUS.matches || hasOwnRow;
}

/**
 * Around an oval, the others lie along the far edge, then one or two deep down its sides.
 * A watcher has them on both long edges.
 * @param {Table} table
 */
export function ringOf(table) {
  const count = othersOf(table).length;
  if (table.seat === null) return "facing";
  return count <= 3 ? "far" : count <= 5 ? "sides" : "long-sides";
}

/** @param {Table} table Whether so many lie along an edge that they would hide an oval's ends. */
export function isLined(table) {
  return othersOf(table).length >= (table.seat === null ? 5 : 3);
}

/** @type {(at: number, count: number) => Box} */
function inRows(at, count) {
  return { x: 0, y: at / Math.max(1, count - 1), width: 1, height: 1 / count };
}

/**
 * On a phone: up the left column and down the right one, with an odd seat at the head.
 * @type {(at: number, count: number) => Box}
 */
function inColumns(at, count) {
  const last = Math.ceil(count / 2) - 1;
  const fromMiddle = at - (count - 1) / 2;
  const row = Math.floor(Math.abs(fromMiddle));
  const x = (Math.sign(fromMiddle) + 1) / 2;
  if (count === 3) return { x, y: row, width: row ? 0.5 : 1, height: row ? 0.46 : 0.54 };
  return { x, y: row / last, width: 0.5, height: 1 / (last + 1) };
}

/**
 * The `x` of one in a row of neighbors.
 * @type {(at: number, count: number, width: number, gap?: number) => number}
 */
function centered(at, count, width, gap = 0) {
  return 0.5 + ((at - (count - 1) / 2) * (width + gap)) / (1 - width);
}

/** @type {(at: number, count: number) => Box} */
function inHorseshoe(at, count) {
  const perSide = count <= 3 ? 0 : count <= 5 ? 1 : 2;
  const onTop = count - 2 * perSide;
  const along = at - perSide;
  const width = [0.5, 0.42, 1 / 3][count - 1] ?? 0.31;
  const height = perSide === 2 ? 1 / 3 : 0.46;
  if (along < 0) return { x: 0, y: -along / perSide, width, height };
  if (along >= onTop) return { x: 1, y: (along - onTop + 1) / perSide, width, height };
  return { x: onTop === 3 ? along / 2 : centered(along, onTop, width, 0.05), y: 0, width, height };
}

/** @type {(at: number, count: number) => Box} */
function inFacingRows(at, count) {
  const far = Math.ceil(count / 2);
  const width = Math.min(0.42, 1 / far);
  const [along, inRow] = at < far ? [at, far] : [count - 1 - at, count - far];
  return { x: centered(along, inRow, width), y: at < far ? 0 : 1, width, height: 0.33 };
}

/**
 * Both of a seat's places as custom properties; the style sheet picks one by the screen's size.
 * @param {Table} table
 * @param {number} at Its place among the others.
 */
export function placeVars(table, at) {
  const count = othersOf(table).length;
  const watching = table.seat === null;
  // A watcher has height to spare. A partner's piles are tapped, so need more than a third of it.
  const mostInRows = watching ? 4 : table.view.teams.length > 0 ? 2 : 3;
  const onPhone = (count <= mostInRows ? inRows : inColumns)(at, count);
  const { x, y, width, height } = (watching ? inFacingRows : inHorseshoe)(at, count);
  const oval = { "oval-x": x, "oval-y": y, "oval-width": width, "oval-height": height };
  return cssVars({ ...onPhone, ...oval });
}
