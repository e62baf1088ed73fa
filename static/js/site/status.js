/** The status line: what just happened, and what you can do about it. */

import { html, nothing } from "lit-html";
import { gettext } from "site/i18n.js";
import { latestMove } from "site/log.js";
import { portrait } from "site/seats.js";

/** @import { App } from "site/app.js" */

/** @param {App} app */
export function reconnecting(app) {
  return html`<div class="reconnecting" role="alert">
    <span class="spinner"></span>${gettext("Reconnecting…")}
    <button type="button" class="button quiet" @click=${() => app.client.retry()}>
      ${gettext("Retry")}
    </button>
  </div>`;
}

/**
 * The reason for the latest refusal, where there is no status line to carry it.
 * @param {App} app
 */
export function notice(app) {
  const text = app.moments.notice;
  return text ? html`<p class="room-notice" role="alert">${text}</p>` : nothing;
}

/**
 * A phone's table has no room for your own seat, so it sits here.
 * @param {App} app
 * @param {boolean} onTurn
 */
function yourPortrait({ table, wide }, onTurn) {
  if (!table || table.seat === null || wide) return nothing;
  const { seats, seat, clock } = table;
  return portrait(seats[seat], { flashes: table.flashesAt(seat), onTurn, clock });
}

/**
 * @param {App} app
 * @param {string} prompt
 * @param {boolean} yourTurn
 */
export function statusLine(app, prompt, yourTurn) {
  if (app.client.offline) return html`<div class="status">${reconnecting(app)}</div>`;
  const refusal = app.moments.notice;
  const tone = refusal ? "refused" : yourTurn ? "your-turn" : "";
  const latest = refusal ? "" : latestMove(app);
  return html`<div class="status">
    ${yourPortrait(app, yourTurn)}
    <button type="button" class="status-text ${tone}" title=${gettext("Show the moves so far")}
      @click=${() => app.open("log")}>
      <span class="status-latest">${latest}</span>
      <span class="status-prompt" data-status>${refusal || prompt}</span>
    </button>
  </div>`;
}
