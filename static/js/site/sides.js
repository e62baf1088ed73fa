/** The panels beside the table on a wide screen. */

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { gettext } from "site/i18n.js";
import { moveLog } from "site/log.js";
import { scoreboard } from "site/scores.js";

/** @import { App } from "site/app.js" */

/**
 * @param {"log" | "chat"} area
 * @param {string} title
 * @param {unknown} body
 */
export function sidePanel(area, title, body) {
  return html`<aside class="side side-${area}" aria-label=${title}><h2>${title}</h2>${body}</aside>`;
}

/** @param {App} app */
export function logPanel(app) {
  const { log, room } = app.client;
  const lines = guard([log, room], () => moveLog(app));
  return sidePanel("log", gettext("Moves"), lines);
}

/**
 * In the chat's place, on a page that has none.
 * @param {App} app
 * @param {import("site/types.js").Table} table
 * @param {boolean} [matchOver]
 */
export function scorePanel({ board }, table, matchOver) {
  const scores = scoreboard(table.seats, board.standing(table), null, table, matchOver);
  return sidePanel("chat", gettext("Scores"), scores);
}
