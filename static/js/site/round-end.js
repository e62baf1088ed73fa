/** The end of a round: confetti over the last card, then the sheet of results. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { avatar } from "site/avatar.js";
import { button, linkButton, requestButton } from "site/buttons.js";
import { clockVars, cssVars } from "site/css.js";
import {
  botPlayButton,
  pausedText,
  restingText,
  resumeButton,
  takeBackButton,
} from "site/holdups.js";
import { formatList, gettext } from "site/i18n.js";
import { scoreboard, tonightLink } from "site/scores.js";
import { settingsTitle } from "site/settings.js";
import { notice, reconnecting } from "site/status.js";
import { queueNames, takeSeat } from "site/watchers.js";
import { byline, headline, podium } from "site/winners.js";

/** @import { App } from "site/app.js" */
/** @import { Room, RoundResult, Table } from "site/types.js" */

const CONFETTI = Array.from({ length: 48 }, () =>
  cssVars({ angle: `${Math.random()}turn`, reach: Math.random(), spin: Math.random() - 0.5 }),
);

export function confetti() {
  return html`<div class="confetti" aria-hidden="true">
    ${CONFETTI.map((piece) => html`<i .style=${piece}></i>`)}
  </div>`;
}

/**
 * The people who have to be ready for the next deal. The eliminated are so only for a rematch.
 * @param {App} app
 * @param {Room} room
 */
export function expectedSeats({ board, table }, { seats, status }) {
  const out = (status === "playing" && table && board.standing(table).eliminated) || [];
  const people = [...seats.keys()].filter((at) => {
    const { bot, connected, covered } = seats[at];
    return !bot && connected && !covered;
  });
  const playing = people.filter((at) => !out.includes(at));
  return playing.length > 0 ? playing : people;
}

/**
 * Who is ready, at a glance however far the scoreboard is scrolled.
 * @param {App} app
 * @param {Room} room
 */
function readyCount(app, room) {
  const people = expectedSeats(app, room).map((at) => room.seats[at]);
  if (people.length < 2) return nothing;
  const count = people.filter(({ ready }) => ready).length;
  return html`<p class="ready-count">
    <span>${people.map((seat) => html`<i class=${seat.ready ? "ready" : ""}>${avatar(seat)}</i>`)}</span>
    ${gettext("%(count)s of %(total)s ready", { count, total: people.length })}
  </p>`;
}

/**
 * The other seats that the next deal waits for.
 * @param {App} app
 * @param {Room} room
 */
function stragglers(app, room) {
  return expectedSeats(app, room).filter((at) => at !== room.seat && !room.seats[at].ready);
}

/**
 * @param {string} text
 * @param {unknown} [remedy]
 */
function offer(text, remedy) {
  return html`<div class="offer"><p class="hint">${text}</p>${remedy}</div>`;
}

/**
 * @param {App} app
 * @param {Room} room
 */
function nextStep(app, room) {
  if (room.seat === null) return takeSeat(app, room);
  if (restingText(room)) return offer(restingText(room), takeBackButton(app));
  if (!room.seats[room.seat].ready) {
    const label = room.status === "finished" ? gettext("Rematch") : gettext("Next round");
    return requestButton(app, "next", label);
  }
  const awaited = stragglers(app, room);
  if (awaited.length === 0) return offer(room.cannot_start ?? "");
  const names = formatList(awaited.map((at) => room.seats[at].name));
  // The host has Start anyway.
  const remedy = room.you.host ? nothing : botPlayButton(app, room, awaited[0]);
  return offer(gettext("Waiting for %(names)s…", { names }), remedy);
}

/**
 * Start anyway is there before the host is ready, so that it never appears under a second tap.
 * @param {App} app
 * @param {Room} room
 */
function onward(app, room) {
  if (app.client.offline) return reconnecting(app);
  if (pausedText(room)) return offer(pausedText(room), resumeButton(app, room));
  const canHurry = room.you.host && stragglers(app, room).length > 0 && room.cannot_start === null;
  const hurry = button(gettext("Start anyway"), () => app.ask("deal"));
  return [canHurry ? hurry : nothing, nextStep(app, room)];
}

/**
 * @param {App} app
 * @param {Room} room
 */
function afterMatch(app, room) {
  if (room.status !== "finished") return nothing;
  return html`<div class="sheet-buttons">
    ${button(gettext("Leave"), () => app.leave())}
    ${room.you.host ? button(settingsTitle(app.page), () => app.open("settings")) : nothing}
  </div>`;
}

/**
 * Each opens another tab, so the seat is still there for a rematch.
 * @param {App} app
 * @param {Room} room
 */
function lookingBack({ client: { state }, page }, room) {
  if (room.status !== "finished" || !state) return nothing;
  return html`<div class="sheet-links">
    ${linkButton("play", gettext("Watch the replay"), `/matches/${state.match}/replay`)}
    ${tonightLink(page)}
  </div>`;
}

/** @typedef {(app: App, room: Room) => unknown} Footer The ways on from the results. */

/** @type {Footer} */
function roomFooter(app, room) {
  return html`${notice(app)} ${readyCount(app, room)} ${queueNames(room)} ${afterMatch(app, room)}
    <div class="sheet-buttons onward">${onward(app, room)}</div>`;
}

/**
 * @param {App} app
 * @param {Room} room
 * @param {Table} table
 * @param {RoundResult} result
 * @param {Footer} footer
 */
function sheet(app, room, table, result, footer) {
  const standing = app.board.standing(table);
  const { clock } = table;
  return html`<div class="round-end ${app.sawRoundEnd ? "fresh" : ""}">
    <section class="sheet ${room.status === "finished" ? "match-over" : ""}"
      aria-labelledby="round-headline" data-round-end>
      <header>
        ${podium(room, result.winners)}
        <h2 id="round-headline">${headline(room, result.winners)}</h2>
        ${byline(room, standing, result)}
      </header>
      ${scoreboard(room.seats, standing, result, table, room.status === "finished")}
      <footer>
        ${clock ? keyed(clock, html`<div class="wait-bar" .style=${clockVars(clock)}></div>`) : nothing}
        ${lookingBack(app, room)} ${footer(app, room)}
      </footer>
    </section>
  </div>`;
}

/**
 * @param {App} app
 * @param {Room} room
 * @param {Table} table
 * @param {RoundResult} result
 * @param {Footer} [footer]
 */
export function roundEnd(app, room, table, result, footer = roomFooter) {
  return html`${app.sawRoundEnd ? confetti() : nothing}
  ${app.celebrating ? nothing : sheet(app, room, table, result, footer)}`;
}
