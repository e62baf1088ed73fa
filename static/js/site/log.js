/** The moves of this match, in the words of the game's board. */

import { html } from "lit-html";
import { gettext } from "site/i18n.js";

/** @import { App } from "site/app.js" */

/**
 * Newest first.
 * @param {App} app
 * @param {number} [limit]
 */
export function logLines({ table, board, client }, limit = Infinity) {
  /** @type {string[]} */
  const lines = [];
  for (let at = client.log.length - 1; table && at >= 0 && lines.length < limit; at--) {
    const line = board.describe(table, client.log[at]);
    if (line) lines.push(line);
  }
  return lines;
}

/** @param {App} app */
export function moveLog(app) {
  const lines = logLines(app);
  if (lines.length === 0) return html`<p class="nothing-yet">${gettext("No moves yet.")}</p>`;
  return html`<ol class="move-log" tabindex="0" aria-label=${gettext("Moves, newest first")}>
    ${lines.map((line) => html`<li>${line}</li>`)}
  </ol>`;
}
