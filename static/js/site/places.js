/** The order of a scoreboard's rows, and the place that each seat holds. */

import { html, nothing } from "lit-html";
import { gettext } from "site/i18n.js";

/** @import { RoundResult, Seat, Standing } from "site/types.js" */

/** @param {number} place No table has the 21 seats that would make English irregular again. */
export function ordinal(place) {
  const first = [gettext("1st"), gettext("2nd"), gettext("3rd")];
  return first[place - 1] ?? gettext("%(place)sth", { place });
}

/** @type {(seats: Seat[], seat: number) => string} The same for partners. */
const sideOf = (seats, seat) =>
  seats[seat]?.team == null ? `${seat}` : `team ${seats[seat].team}`;

/**
 * Compares two seats; negative if the first stands better. The game's own places decide where it
 * gives some. Otherwise winners lead, then the totals, then the eliminated, the last to go first.
 * @param {Seat[]} seats
 * @param {Standing} standing
 * @param {RoundResult | null} result
 * @returns {(a: number, b: number) => number}
 */
function byPlace(seats, { scores, lowestWins, eliminated = [], places }, result) {
  const given = places ?? result?.places;
  /** @type {((seat: number) => number)[]} */
  const tests = [
    (seat) => (result?.winners.includes(seat) ? 0 : 1),
    (seat) => {
      const at = eliminated.findIndex((one) => sideOf(seats, one) === sideOf(seats, seat));
      return at < 0 ? 0 : seats.length - at;
    },
    (seat) => (lowestWins ? scores[seat] : -scores[seat]),
  ];
  return (a, b) => {
    if (given && (given[a] || given[b])) return (given[a] ?? Infinity) - (given[b] ?? Infinity);
    return tests.map((test) => test(a) - test(b)).find(Boolean) ?? 0;
  };
}

/**
 * The seats from first to last, with partners side by side.
 * @param {Seat[]} seats
 * @param {Standing} standing
 * @param {RoundResult | null} result
 */
export function ranking(seats, standing, result) {
  const compare = byPlace(seats, standing, result);
  const behind = (/** @type {number} */ seat) => result?.rows[seat].behind ?? 0;
  const team = (/** @type {number} */ seat) => seats[seat].team ?? 0;
  return [...standing.scores.keys()]
    .filter((seat) => seat in seats)
    .sort((a, b) => compare(a, b) || team(a) - team(b) || behind(a) - behind(b));
}

/**
 * Each seat's place, counted by sides; equals share one. There are none while all are level, nor
 * after a round that has only a winner, since its list mixes the round with the match.
 * @param {Seat[]} seats
 * @param {Standing} standing
 * @param {RoundResult | null} result
 * @param {boolean} matchOver
 * @returns {(number | null)[]}
 */
export function placesOf(seats, standing, result, matchOver) {
  if (result && !matchOver && !standing.places) return result.places ?? [];
  const compare = byPlace(seats, standing, result);
  const all = [...standing.scores.keys()];
  const places = all.map((seat) => {
    const ahead = all.filter((other) => compare(other, seat) < 0);
    return new Set(ahead.map((other) => sideOf(seats, other))).size + 1;
  });
  return places.some((place) => place > 1) ? places : [];
}

/** @param {number | null | undefined} place */
export function placeBadge(place) {
  if (!place) return nothing;
  return html`<span class="place" role="img" aria-label=${ordinal(place)} data-place=${place}></span>`;
}
