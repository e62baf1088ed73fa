/** The moves of this match, in the words of the game's board. */

import { html } from "lit-html";
import { gettext } from "site/i18n.js";

/** @import { App } from "site/app.js" */

/**
 * @param {App} app
 * @param {import("site/types.js").GameEvent[]} events
 */
function sentences({ table, board }, events) {
  return table ? events.flatMap((event) => board.describe(table, event) ?? []) : [];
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
