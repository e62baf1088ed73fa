/** The page's one modal dialog, and what it can show. */

import { html, nothing } from "lit-html";
import { chat } from "site/chat.js";
import { gettext } from "site/i18n.js";
import { iconButton } from "site/icons.js";
import { inviteCard, inviteLink } from "site/invite.js";
import { moveLog } from "site/log.js";
import { confirmLeaving, menu } from "site/menu.js";
import { ruleList, rulesForm } from "site/rules.js";
import { scoreboard } from "site/scores.js";
import { notice } from "site/status.js";

/** @import { App } from "site/app.js" */
/** @import { Room } from "site/types.js" */

/**
 * @typedef {"menu" | "rules" | "settings" | "scores" | "invite" | "log" | "chat" | "leave"} DialogName
 */

/** @param {App} app */
function scores({ table, board }) {
  if (!table) return nothing;
  const standing = board.standing(table);
  return html`<p class="dialog-lead">${standing.goal}</p>${scoreboard(table.seats, standing)}`;
}

/** @type {Record<DialogName, (app: App, room: Room) => [title: string, body: unknown]>} */
const DIALOGS = {
  menu: (app, room) => [gettext("Menu"), menu(app, room)],
  rules: (_, room) => [gettext("Rules"), ruleList(room)],
  settings: (app) => [gettext("Change rules"), rulesForm(app)],
  scores: (app) => [gettext("Scores"), scores(app)],
  invite: ({ page }) => [gettext("Invite"), [inviteCard(page), inviteLink(page)]],
  log: (app) => [gettext("Moves"), moveLog(app)],
  chat: (app) => [gettext("Chat"), chat(app)],
  leave: (app) => [gettext("Leave the match?"), confirmLeaving(app)],
};

/**
 * @param {App} app
 * @param {Room} room
 */
export function dialog(app, room) {
  const close = () => app.open(null);
  const onBackdrop = (/** @type {Event} */ event) =>
    event.target === event.currentTarget && close();
  // The event comes a task late, by when another dialog may have been opened.
  const onClose = (/** @type {any} */ event) => event.target.open || (app.dialog && close());
  const contents = (/** @type {DialogName} */ name) => {
    const [title, body] = DIALOGS[name](app, room);
    return html`<header>
        <h2 id="dialog-title">${title}</h2>
        ${iconButton("close", gettext("Close"), close)}
      </header>
      <div class="dialog-body">${body} ${notice(app)}</div>`;
  };
  return html`<dialog id="dialog" class="room-dialog" data-dialog=${app.dialog ?? nothing}
    aria-labelledby="dialog-title" @close=${onClose} @click=${onBackdrop}>
    ${app.dialog ? contents(app.dialog) : nothing}
  </dialog>`;
}

/**
 * Markup can't make a dialog modal, so this follows each render.
 * @param {App} app
 */
export function syncDialog(app) {
  const element = document.getElementById("dialog");
  if (!(element instanceof HTMLDialogElement) || element.open === (app.dialog !== null)) return;
  if (app.dialog) element.showModal();
  else element.close();
}
