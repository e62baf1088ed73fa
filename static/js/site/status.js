/** The status line: what just happened, and what you can do about it. */

import { html, nothing } from "lit-html";
import { button } from "site/buttons.js";
import { awayText, botPlayButton, pausedText, restingText, takeBackButton } from "site/holdups.js";
import { gettext } from "site/i18n.js";
import { latestMove } from "site/log.js";
import { portrait } from "site/seats.js";
import { countdown } from "site/time.js";

/** @import { App, RoomApp } from "site/app.js" */
/** @import { Room, State } from "site/types.js" */

/** @param {App} app */
export function reconnecting({ client }) {
  const { slowedUntil } = client;
  const retry = button(gettext("Retry"), () => client.retry(), "quiet");
  const slowed = (/** @type {string} */ time) => html`<small>
    ${gettext("Too many requests from here.")}
    <span role="timer">${gettext("Trying again in %(time)s.", { time })}</span>
  </small>`;
  return html`<div class="reconnecting">
    <span class="spinner"></span>
    ${slowedUntil ? slowed(countdown(slowedUntil)) : [gettext("Reconnecting…"), retry]}
  </div>`;
}

/**
 * The reason for the latest refusal, or else the news, where no status line carries them.
 * @param {RoomApp} app
 */
export function notice({ moments: { notice: refusal, news } }) {
  if (refusal) return html`<p class="room-notice">${refusal}</p>`;
  return news ? html`<p class="room-notice news">${news}</p>` : nothing;
}

/**
 * A phone's table has no room for your own seat, so it sits here.
 * @param {App} app
 * @param {boolean} onTurn
 */
function yourPortrait({ table, wide }, onTurn) {
  if (!table || table.seat === null || wide) return nothing;
  const { seats, seat, clock } = table;
  const extras = { flashes: table.flashesAt(seat), onTurn, clock };
  return html`<div aria-hidden="true">${portrait(seats[seat], extras)}</div>`;
}

/**
 * What the status says in small print and in large. News and absences take the large line only
 * while you have nothing to do.
 * @param {App} app
 * @param {Room} room
 * @param {State} state
 * @param {string} prompt
 * @returns {{small?: string, large: string, tone?: string}}
 */
function wording(app, room, { turn, legal }, prompt) {
  const { notice: refusal, news } = app.moments;
  if (refusal) return { large: refusal, tone: "refused" };
  const held = pausedText(room) || restingText(room);
  if (!held && legal.length === 0) {
    const awaited = turn === null ? "" : awayText(room.seats[turn]);
    if (news) return { small: awaited || prompt, large: news, tone: "news" };
    if (awaited) return { small: latestMove(app), large: awaited };
  }
  const small = news || room.seats.map(awayText).find(Boolean) || latestMove(app);
  return { small, large: held || prompt, tone: held ? "" : undefined };
}

/**
 * @param {App} app
 * @param {string} prompt
 * @param {boolean} yourTurn
 * @param {unknown} [action] A button to show beside the words.
 */
export function statusLine(app, prompt, yourTurn, action) {
  const { room, state, offline } = app.client;
  if (offline || !room || !state) return html`<div class="status">${reconnecting(app)}</div>`;
  const { small, large, tone = yourTurn ? "your-turn" : "" } = wording(app, room, state, prompt);
  const remedy = restingText(room) ? takeBackButton(app) : botPlayButton(app, room, state.turn);
  const offer = action ?? remedy;
  return html`<div class="status">
    ${offer ? nothing : yourPortrait(app, yourTurn)}
    <button type="button" class="status-text ${tone}" title=${gettext("Show the moves so far")}
      data-opens="log" @click=${() => app.open("log")}>
      <span class="status-latest">${small}</span>
      <span class="status-prompt" data-status>${large}</span>
    </button>
    ${offer}
  </div>`;
}
