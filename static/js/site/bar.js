/** The bar along the top of the room. */

import { html, nothing } from "lit-html";
import { gettext, ngettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { matchClock } from "site/match-clock.js";
import { galleryBubble, reactionTray } from "site/reactions.js";
import { audience } from "site/watchers.js";

/** @import { App, RoomApp } from "site/app.js" */
/** @import { Room, Table } from "site/types.js" */

/**
 * @param {App} app
 * @param {Table} table
 */
export function roundButton(app, table) {
  const { round } = app.board.standing(table);
  return html`<button type="button" class="bar-chip" title=${gettext("Scores")} data-opens="scores"
    @click=${() => app.open("scores")}>
    <span>${gettext("Round %(round)s", { round })}</span>${matchClock(app.client.state)}
  </button>`;
}

/**
 * @param {RoomApp} app
 * @param {"menu" | "people"} dialog
 * @param {string} label
 */
export function barOpener(app, dialog, label) {
  return html`<button type="button" class="icon-button" aria-label=${label} data-opens=${dialog}
    @click=${() => app.open(dialog)}>${icon(dialog)}</button>`;
}

/** @param {RoomApp} app */
export function chatButton(app) {
  const { unread } = app;
  const label = unread
    ? ngettext("Chat, %(count)s new message", "Chat, %(count)s new messages", unread)
    : gettext("Chat");
  return html`<button type="button" class="icon-button" aria-label=${label} data-opens="chat"
    @click=${() => app.open("chat")}>
    ${icon("chat")}${unread ? html`<span class="unread">${unread}</span>` : nothing}
  </button>`;
}

/** @param {Room} room */
function teachingNote({ teaching }) {
  if (!teaching) return nothing;
  return html`<p class="teaching-note">${icon("eye")}${gettext("Watchers see every hand")}</p>`;
}

/**
 * @param {App} app
 * @param {Room} room
 */
export function bar(app, room) {
  const { page, table, wide } = app;
  return html`<header class="bar" data-zone="bar">
    ${barOpener(app, "menu", gettext("Menu"))}
    <h1 class=${wide || !table ? "" : "visually-hidden"}>${page.gameName}</h1>
    <button type="button" class="bar-chip bar-code" title=${gettext("Invite")} data-opens="invite"
      aria-label=${gettext("Room %(code)s, invite", { code: page.code })}
      @click=${() => app.open("invite")}>${page.code}</button>
    ${table ? roundButton(app, table) : nothing} ${teachingNote(room)}
    <div class="bar-end">
      ${audience(room)} ${wide || !table ? barOpener(app, "people", gettext("People")) : nothing}
      ${wide ? nothing : chatButton(app)} ${reactionTray(app, room)}
    </div>
    ${galleryBubble(app)}
  </header>`;
}
