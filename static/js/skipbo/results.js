/** The scores, and what each seat was left with when the round ended. */

import { gettext, ngettext } from "site/i18n.js";

/** @import { RoundResult, Standing } from "site/types.js" */
/** @import { Table } from "skipbo/types.js" */

/** @type {(table: Table) => Standing} */
export function standing({ view: { round, scores, target, stock_sizes } }) {
  return { round, scores, target, lowestWins: false, cardsLeft: stock_sizes };
}

/** @type {(table: Table) => RoundResult | null} */
export function result({ view }) {
  const { gains, winners } = view;
  if (!gains) return null;
  return {
    winners: winners.length > 0 ? winners : view.round_winners,
    rows: view.stock_sizes.map((left, seat) => ({
      cards: null,
      behind: left,
      text:
        left > 0
          ? ngettext("%(count)s card left", "%(count)s cards left", left)
          : gettext("Stock cleared"),
      gained: gains[seat],
    })),
    note: view.stalemate
      ? gettext("Nobody could move, so the smallest stock takes the round.")
      : undefined,
  };
}
