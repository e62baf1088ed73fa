/** The frame of the room page: the bar, the side panels, and whichever screen is due. */

import { html, nothing } from "lit-html";
import { chat } from "site/chat.js";
import { CLOSED } from "site/close-codes.js";
import { closedScreen, connectingScreen } from "site/closed.js";
import { dialog } from "site/dialogs.js";
import { pausedText, pausePanel } from "site/holdups.js";
import { gettext, ngettext } from "site/i18n.js";
import { icon, iconButton } from "site/icons.js";
import { moveLog } from "site/log.js";
import { roundEnd } from "site/round-end.js";
import { waitingRoom } from "site/waiting.js";
import { watcherCount } from "site/watchers.js";

/** @import { App } from "site/app.js" */
/** @import { Room, Table } from "site/types.js" */

/**
 * @param {App} app
 * @param {Table} table
 */
function roundButton(app, table) {
  const { round } = app.board.standing(table);
  return html`<button type="button" class="bar-chip" title=${gettext("Scores")}
    @click=${() => app.open("scores")}>${gettext("Round %(round)s", { round })}</button>`;
}

/** @param {App} app */
function chatButton(app) {
  const { unread } = app;
  const label = unread
    ? ngettext("Chat, %(count)s new message", "Chat, %(count)s new messages", unread)
    : gettext("Chat");
  return html`<button type="button" class="icon-button" aria-label=${label}
    @click=${() => app.open("chat")}>
    ${icon("chat")}${unread ? html`<span class="unread">${unread}</span>` : nothing}
  </button>`;
}

/**
 * @param {App} app
 * @param {Room} room
 */
function bar(app, room) {
  const { page, table, wide } = app;
  return html`<header class="bar">
    ${iconButton("menu", gettext("Menu"), () => app.open("menu"))}
    <h1 class=${wide || !table ? "" : "visually-hidden"}>${page.gameName}</h1>
    <button type="button" class="bar-chip bar-code" title=${gettext("Invite")}
      @click=${() => app.open("invite")}>${page.code}</button>
    ${table ? roundButton(app, table) : nothing}
    <span class="bar-end">
      ${watcherCount(room)}
      ${wide || !table ? iconButton("people", gettext("People"), () => app.open("people")) : nothing}
      ${wide ? nothing : chatButton(app)}
    </span>
  </header>`;
}

/**
 * @param {"log" | "chat"} area
 * @param {string} title
 * @param {unknown} body
 */
function sidePanel(area, title, body) {
  return html`<aside class="side side-${area}" aria-label=${title}><h2>${title}</h2>${body}</aside>`;
}

/**
 * @param {App} app
 * @param {Room} room
 * @param {Table} table
 */
function match(app, room, table) {
  const result = app.board.result(table);
  return [
    app.board.render(table),
    result ? roundEnd(app, room, table, result) : pausePanel(app, room),
  ];
}

/** @param {App} app */
export function shell(app) {
  const { room, closeCode } = app.client;
  const { table, wide } = app;
  if (closeCode !== null) return closedScreen(app, closeCode);
  if (room?.status === "expired") return closedScreen(app, CLOSED.gone);
  if (!room || (room.status !== "waiting" && !table)) return connectingScreen(app);
  return html`<div class="room ${table ? "playing" : "waiting"} ${room.seat === null ? "watching" : ""}"
      data-version=${app.client.state?.version ?? nothing}>
      ${bar(app, room)}
      <main>${table ? match(app, room, table) : waitingRoom(app, room)}</main>
      ${wide && table ? sidePanel("log", gettext("Moves"), moveLog(app)) : nothing}
      ${wide ? sidePanel("chat", gettext("Chat"), chat(app)) : nothing}
      <p class="visually-hidden" aria-live="polite">${app.moments.news || pausedText(room)}</p>
    </div>
    ${dialog(app, room)}`;
}
