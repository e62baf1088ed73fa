/** Why the table is waiting: a pause, or someone away or slow. And the tap that gets it going. */

import { html, nothing } from "lit-html";
import { button, requestButton } from "site/buttons.js";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { countdown, formatDuration, isPast } from "site/time.js";

/** @import { App } from "site/app.js" */
/** @import { Room, Seat } from "site/types.js" */

/** @param {Room} room Empty unless the match is paused. */
export function pausedText({ paused_by: name }) {
  return name === null ? "" : gettext("%(name)s paused the game", { name });
}

/**
 * @param {App} app
 * @param {Room} room
 */
export function resumeButton(app, room) {
  if (room.seat === null) return nothing;
  return requestButton(app, "resume", gettext("Resume"));
}

/**
 * Lies over the middle of the table, and leaves the seats and the hand in view.
 * @param {App} app
 * @param {Room} room
 */
export function pausePanel(app, room) {
  if (room.paused_by === null) return nothing;
  const { clock } = app.client;
  const time = clock && formatDuration(clock.left);
  return html`<section class="pause-panel" aria-labelledby="paused">
    <h2 id="paused">${icon("pause")}${gettext("Paused")}</h2>
    ${time ? html`<p role="timer">${gettext("%(time)s left in this turn", { time })}</p>` : nothing}
    ${resumeButton(app, room)}
  </section>`;
}

/** @param {Seat} seat Empty unless the room is counting down for them. */
export function awayText({ name, away_until: due }) {
  if (due === null) return "";
  return gettext("%(name)s is away. A bot steps in at %(time)s", { name, time: countdown(due) });
}

/** @param {Room} room Empty unless you have handed your seat to a bot. */
export function restingText({ seats, seat, status }) {
  const resting = status === "playing" && seat !== null && seats[seat].resting;
  return resting ? gettext("A bot is playing for you") : "";
}

/** @param {App} app */
export function takeBackButton(app) {
  return requestButton(app, "take_back", gettext("Take your seat back"));
}

/**
 * Once the table has waited long enough for `seat`, the others may hand it to a bot.
 * @param {App} app
 * @param {Room} room
 * @param {number | null} seat
 */
export function botPlayButton(app, room, seat) {
  const stalled = room.status === "playing" && isPast(app.client.state?.stalls_at ?? null);
  if (!stalled || seat === null || room.seat === null || seat === room.seat) return null;
  const { name, bot, covered } = room.seats[seat];
  if (bot || covered) return null;
  const label = gettext("Let a bot play for %(name)s", { name });
  return button(label, () => app.ask("bot_play", { seat }));
}
