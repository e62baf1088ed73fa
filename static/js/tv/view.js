/** The TV's frame, and whichever screen is due. */

import { html, nothing } from "lit-html";
import { CLOSED } from "site/close-codes.js";
import { connectingScreen } from "site/closed.js";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { galleryBubble } from "site/reactions.js";
import { confetti } from "site/round-end.js";
import { joinCorner, waitingRoom } from "tv/joining.js";
import { results, standings } from "tv/scores.js";
import { matchStatus } from "tv/status.js";

/** @import { App } from "site/app.js" */
/** @import { Room, Table } from "site/types.js" */

/**
 * @param {number} code
 * @returns {[import("site/icons.js").IconName, title: string, text: string]}
 */
function whyClosed(code) {
  const wait = gettext("This screen will try again by itself.");
  if (code === CLOSED.gone) {
    return ["moon", gettext("This room has closed"), gettext("Thanks for playing!")];
  }
  if (code === CLOSED.locked) return ["lock", gettext("This room is locked"), wait];
  if (code === CLOSED.full) return ["eye", gettext("This room has no place for a screen"), wait];
  return ["leave", gettext("This screen can't show the room"), wait];
}

/** @param {number} code */
function closedScreen(code) {
  const [picture, title, text] = whyClosed(code);
  return html`<main class="tv-closed">
    <div class="tv-panel" role="alert">
      <span class="tv-emblem">${icon(picture)}</span>
      <h1>${title}</h1>
      <p>${text}</p>
    </div>
  </main>`;
}

/** @param {Room} room */
function pauseSign({ paused_by: name }) {
  if (name === null) return nothing;
  return html`<p class="tv-panel tv-pause">
    <span class="tv-emblem">${icon("pause")}</span>${gettext("Paused")}
  </p>`;
}

/**
 * The game's own board, as a watcher would see it, but for the status and the buttons.
 * @param {App} app
 * @param {Room} room
 * @param {Table} table
 */
function match(app, room, table) {
  const { board } = app;
  const result = board.result(table);
  const showsResults = result && !app.celebrating;
  /** @type {Table} */
  const shown = {
    ...table,
    status: (prompt) => matchStatus(app, room, prompt, Boolean(showsResults)),
    watching: () => html``,
  };
  const ending = showsResults ? results(room, board.standing(table), result, table) : confetti();
  return [board.render(shown), result ? ending : pauseSign(room)];
}

/** @param {App} app */
export function tvView(app) {
  const { room, state, closeCode, offline } = app.client;
  const { page, table, board } = app;
  if (closeCode !== null) return closedScreen(closeCode);
  if (room?.status === "expired") return closedScreen(CLOSED.gone);
  if (!room || (room.status !== "waiting" && !table)) return connectingScreen(app);
  if (!table) return waitingRoom(app, room);
  return html`<div class="tv ${offline ? "offline" : ""}" data-version=${state?.version}>
    <main>${match(app, room, table)} ${galleryBubble(app)}</main>
    <aside class="tv-side">
      ${standings(page.gameName, room, board.standing(table), state)}
      ${joinCorner(page, room)}
    </aside>
  </div>`;
}
