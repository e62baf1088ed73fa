/** The moves of this match, in the words of the game's board. */

import { html } from "lit-html";
import { formatList, gettext } from "site/i18n.js";

/** @import { App } from "site/app.js" */
/** @import { GameEvent, Table } from "site/types.js" */

/**
 * @param {Table} table
 * @param {number} seat
 */
export function nameOf(table, seat) {
  return seat === table.seat ? gettext("You") : (table.seats[seat]?.name ?? "");
}

/**
 * @param {Table} table
 * @param {number[]} seats
 */
export function namesOf(table, seats) {
  return formatList(seats.map((seat) => nameOf(table, seat)));
}

/**
 * The room keeps the time, so this one event is the same in every game.
 * @param {Table} table
 * @param {number} seat
 */
function timedOut(table, seat) {
  if (seat === table.seat) return gettext("Your time ran out.");
  return gettext("%(name)s's time ran out.", { name: table.seats[seat].name });
}

/**
 * @param {App} app
 * @param {GameEvent[]} events
 */
export function sentences({ table, board }, events) {
  if (!table) return [];
  return events.flatMap((event) =>
    event.type === "timed_out" ? timedOut(table, event.seat) : (board.describe(table, event) ?? []),
  );
}

/**
 * The latest move with all that it caused. After a refresh, only the log's last line is known.
 * @param {App} app
 */
export function latestMove(app) {
  const { state, log } = app.client;
  return sentences(app, state?.events ?? []).join(" ") || sentences(app, log).at(-1);
}

/** @param {App} app */
export function moveLog(app) {
  const lines = sentences(app, app.client.log).reverse();
  if (lines.length === 0) return html`<p class="nothing-yet">${gettext("No moves yet.")}</p>`;
  return html`<ol class="move-log" tabindex="0" aria-label=${gettext("Moves, newest first")}>
    ${lines.map((line) => html`<li>${line}</li>`)}
  </ol>`;
}
