/** What the server's list of legal moves offers for a card. `from` is a held card's code or a place. */

import { parseMove, parsePlace, partnersOf } from "skipbo/notation.js";

/** @import { Table } from "skipbo/types.js" */

/**
 * @param {Table} table
 * @param {string} from
 */
export function playsFrom({ legal }, from) {
  return legal.filter((move) => move.startsWith(`play ${from} `));
}

/**
 * One move, none, or two for a wild that may start a pile either way.
 * @param {Table} table
 * @param {string} from
 * @param {string} to
 */
export function movesBetween({ legal }, from, to) {
  return legal.filter((move) => {
    const parts = parseMove(move);
    return parts.from === from && parts.to === to;
  });
}

/**
 * The play to make when there is nothing to choose: piles that need the same number and run the
 * same way are as good as each other.
 * @param {Table} table
 * @param {string} from
 */
export function onlyPlay(table, from) {
  const { needs, down } = table.view;
  const plays = playsFrom(table, from);
  const outcomes = plays.map(parseMove).map(({ to, direction }) => {
    const pile = parsePlace(to)?.pile ?? 0;
    return `${needs[pile]} ${down.includes(pile)} ${direction}`;
  });
  return new Set(outcomes).size === 1 ? plays[0] : null;
}

/**
 * Yours, or a partner's that you may play from.
 * @param {Table} table
 */
export function hasPlayableStock({ legal }) {
  return legal.some((move) => parsePlace(parseMove(move).from)?.kind === "stock");
}

/**
 * Whether a pile's top card is yours to pick up, whatever it is.
 * @param {Table} table
 * @param {string} name
 */
export function isWithinReach({ view, seat, rules }, name) {
  const place = parsePlace(name);
  if (!place || place.kind === "build") return false;
  const shared = place.kind === "stock" ? rules.partner_stock : rules.partner_discards;
  return place.seat === seat || (Boolean(shared) && partnersOf(view, seat).includes(place.seat));
}
