/** The two lines under the TV's table, and the time that is left. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { clockVars } from "site/css.js";
import { awayText, pausedText } from "site/holdups.js";
import { formatList, gettext, ngettext } from "site/i18n.js";
import { latestMove } from "site/log.js";
import { expectedSeats } from "site/round-end.js";

/** @import { App } from "site/app.js" */
/** @import { Room } from "site/types.js" */

const MOST_NAMED = 3;

/**
 * @param {App} app
 * @param {string} large
 * @param {string} [small]
 */
export function statusLines({ client: { offline, clock, state }, moments }, large, small) {
  if (offline) {
    return html`<div class="tv-status">
      <p class="tv-prompt" role="alert"><span class="spinner"></span>${gettext("Reconnecting…")}</p>
    </div>`;
  }
  const timer = state && clock && html`<div class="tv-timer" .style=${clockVars(clock)}></div>`;
  return html`<div class="tv-status">
    <p class="tv-prompt" data-status><span>${large}</span></p>
    <p class="tv-latest">${moments.news || small}</p>
    ${timer ? keyed(clock, timer) : nothing}
  </div>`;
}

/**
 * @param {App} app
 * @param {Room} room
 */
function betweenRounds(app, room) {
  if (room.status === "finished") return gettext("For another match, tap Rematch on your phone.");
  const awaited = expectedSeats(app, room)
    .map((at) => room.seats[at])
    .filter(({ ready }) => !ready);
  if (awaited.length > MOST_NAMED) {
    return ngettext(
      "Waiting for %(count)s player…",
      "Waiting for %(count)s players…",
      awaited.length,
    );
  }
  const names = formatList(awaited.map(({ name }) => name));
  return names ? gettext("Waiting for %(names)s…", { names }) : "";
}

/**
 * @param {App} app
 * @param {Room} room
 * @param {string} prompt
 * @param {boolean} showsResults
 */
export function matchStatus(app, room, prompt, showsResults) {
  const large = pausedText(room) || (showsResults && betweenRounds(app, room)) || prompt;
  const away = room.seats.map(awayText).find(Boolean);
  return statusLines(app, large, away || (showsResults ? "" : latestMove(app)));
}
