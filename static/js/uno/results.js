/** The scores, and what each seat was left with when the round ended. */

import { formatList, gettext, ngettext } from "site/i18n.js";
import { cardRow } from "uno/cards.js";
import { absenceOf } from "uno/leaving.js";

/** @import { RoundResult, Standing } from "site/types.js" */
/** @import { Table, View } from "uno/types.js" */

/** More than any hand holds, so that whoever is out comes after everyone who plays. */
const DECK_SIZE = 108;

/**
 * @param {View} view
 * @param {number} seat
 */
function raceEntry(view, seat) {
  const absence = absenceOf(view, seat);
  if (!absence) return { rank: view.hand_sizes[seat], label: String(view.hand_sizes[seat]) };
  const { place, label } = absence;
  return { rank: place ? place - DECK_SIZE : 2 * DECK_SIZE - view.out.indexOf(seat), label };
}

/** @type {(table: Table) => Standing} */
export function standing({ view, rules }) {
  const { round, scores, target, hand_sizes, eliminated, match_places } = view;
  return {
    round,
    scores,
    target,
    lowestWins: rules.scoring === "low",
    lastLeftWins: Boolean(rules.elimination),
    cardsLeft: hand_sizes,
    race: hand_sizes.map((_, seat) => raceEntry(view, seat)),
    eliminated,
    places: match_places,
  };
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {number} points
 */
function leftWith(view, seat, points) {
  const worth = ngettext("%(count)s point", "%(count)s points", points);
  if (view.hand_sizes[seat] > 0) return worth;
  if (view.out.includes(seat)) return gettext("Over the limit: %(points)s", { points: worth });
  if (view.places?.[seat] === null) return gettext("Not dealt in");
  const isCarried = view.finished.length > 0 && !view.finished.includes(seat);
  return isCarried ? gettext("Partner went out") : gettext("Went out");
}

/** @param {Table} table */
function noteOn({ view: { time_up, eliminated, places, winners }, seats, seat: yours }) {
  if (time_up) return gettext("Time's up!");
  if (winners.length > 0 && winners.length + eliminated.length === seats.length)
    return gettext("Everyone else has been eliminated.");
  const leaving = eliminated.filter((seat) => places?.[seat] !== null);
  if (leaving.length === 0 || winners.length > 0) return undefined;
  if (leaving.some((seat) => seat === yours)) return gettext("You are out of the match.");
  const names = formatList(leaving.map((seat) => seats[seat].name));
  return ngettext("%(names)s is eliminated.", "%(names)s are eliminated.", leaving.length, {
    names,
  });
}

/** @type {(table: Table) => RoundResult | null} */
export function result(table) {
  const { view, rules } = table;
  const { revealed, round_winner: out, winners, teams } = view;
  if (!revealed || out === null) return null;
  return {
    winners: winners.length > 0 ? winners : (teams.find((team) => team.includes(out)) ?? [out]),
    rows: revealed.map(({ cards, points, gained }, seat) => ({
      cards: cards.length > 0 ? cardRow(cards) : null,
      text: leftWith(view, seat, points),
      gained,
    })),
    places: rules.play_on || rules.elimination ? view.places : null,
    note: noteOn(table),
  };
}
