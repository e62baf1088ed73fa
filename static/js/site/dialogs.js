/** The page's one modal dialog, and what it can show. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { chat } from "site/chat.js";
import { confirmEnding, confirmLeaving, confirmRemoving } from "site/confirm.js";
import { isPointing } from "site/focus.js";
import { gettext } from "site/i18n.js";
import { iconButton } from "site/icons.js";
import { inviteCard, inviteLink } from "site/invite.js";
import { moveLog } from "site/log.js";
import { menu } from "site/menu.js";
import { OnDemand } from "site/on-demand.js";
import { scoreSheet } from "site/scores.js";
import { seatPass } from "site/seat-pass.js";
import { gameChoice, rulesForm, settingsTitle } from "site/settings.js";
import { notice } from "site/status.js";
import { afterPaint } from "site/time.js";
import { tvLink } from "site/tv-link.js";

/** @import { App } from "site/app.js" */
/** @import { Room } from "site/types.js" */

/**
 * @typedef {"menu" | "people" | "rules" | "settings" | "scores" | "invite" | "log" | "chat"
 *   | "pass" | "leave" | "end" | "remove" | "keys" | "avatar" | "tv"} DialogName
 */

/** @typedef {[title: string, body: unknown] | null} Contents Null when it no longer applies. */
/** @typedef {Partial<Record<DialogName, (app: App, room: Room) => Contents>>} Dialogs */

const LATER = {
  people: new OnDemand(() => import("site/people.js")),
  rules: new OnDemand(() => import("site/rule-sheet.js")),
  keys: new OnDemand(() => import("site/key-help.js")),
  avatar: new OnDemand(() => import("site/avatar-picker.js")),
};

/**
 * What the menu leads to is fetched while it is being read.
 * @type {(app: App, room: Room) => Contents}
 */
function mainMenu(app, room) {
  if (app.client.connected) for (const part of Object.values(LATER)) part.fetch(app);
  return [gettext("Menu"), menu(app, room)];
}

/** @type {(app: App, room: Room) => Contents} */
function settings(app, room) {
  if (!room.you.host || room.status === "playing") return null;
  return [settingsTitle(app.page), [gameChoice(app), rulesForm(app)]];
}

/** @type {Record<DialogName, (app: App, room: Room) => Contents>} */
const DIALOGS = {
  menu: mainMenu,
  people: (app, room) => [
    gettext("People"),
    LATER.people.show(app, ({ people }) => people(app, room)),
  ],
  rules: (app, room) => [
    gettext("Rules"),
    LATER.rules.show(app, ({ ruleSheet }) => ruleSheet(app.page, room)),
  ],
  settings,
  scores: (app) => app.table && [gettext("Scores"), scoreSheet(app, app.table)],
  invite: ({ page }, room) => [gettext("Invite"), [inviteCard(page, room), inviteLink(page)]],
  log: (app) => app.table && [gettext("Moves"), moveLog(app)],
  chat: (app) => [gettext("Chat"), chat(app)],
  keys: (app) => [gettext("Keyboard"), LATER.keys.show(app, ({ keyHelp }) => keyHelp(app))],
  avatar: (app, room) => [
    gettext("Your avatar"),
    LATER.avatar.show(app, ({ avatarPicker }) => avatarPicker(app, room)),
  ],
  tv: ({ page }, room) => [gettext("TV view"), tvLink(page, room)],
  pass: seatPass,
  leave: confirmLeaving,
  end: confirmEnding,
  remove: confirmRemoving,
};

/** @type {(app: App, room: Room, name: DialogName) => Contents} */
function contentsOf(app, room, name) {
  return (app.dialogs[name] ?? DIALOGS[name])(app, room);
}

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
    const [title, body] = contentsOf(app, room, name) ?? [];
    return html`<header>
        <h2 id="dialog-title">${title}</h2>
        ${iconButton("close", gettext("Close"), close)}
      </header>
      <div class="dialog-body">${body} ${notice(app)}</div>`;
  };
  const scrim = html`<div class="scrim"></div>`;
  return html`${app.dialog ? scrim : nothing}<dialog id="dialog" class="room-dialog" data-dialog=${app.dialog ?? nothing}
    aria-labelledby="dialog-title" @cancel=${close} @close=${onClose}
    @click=${onBackdrop}>
    ${app.dialog ? keyed(app.dialog, contents(app.dialog)) : nothing}
  </dialog>`;
}

/**
 * Close a dialog that events have overtaken.
 * @param {App} app
 */
export function dropStaleDialog(app) {
  const { room } = app.client;
  if (app.dialog && room && !contentsOf(app, room, app.dialog)) app.open(null);
}

/**
 * Markup can't make a dialog modal, so this follows each render. Going modal, or back, restyles
 * the whole page, so after a tap the dialog is painted first. Keys can't wait: more may follow.
 * @param {App} app
 */
export function syncDialog(app) {
  const element = document.getElementById("dialog");
  if (!(element instanceof HTMLDialogElement)) return;
  if (element.open === Boolean(app.dialog)) {
    // One dialog has replaced another, and the button that was pressed went with it.
    if (!element.contains(document.activeElement)) element.querySelector("button")?.focus();
  } else if (isPointing() && !document.hidden) {
    afterPaint(() => matchModality(app, element));
  } else {
    matchModality(app, element);
  }
}

/**
 * @param {App} app
 * @param {HTMLDialogElement} element
 */
function matchModality(app, element) {
  if (element.open === Boolean(app.dialog) || !element.isConnected) return;
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (app.dialog) element.showModal();
  else element.close();
  if (element.contains(focused)) focused.focus();
  app.redraw();
}
