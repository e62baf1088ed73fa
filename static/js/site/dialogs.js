/** What the room's dialog can show. */

import { html, nothing } from "lit-html";
import { chat } from "site/chat.js";
import { confirmEnding, confirmLeaving, confirmRemoving } from "site/confirm.js";
import { gettext } from "site/i18n.js";
import { inviteCard, inviteLink } from "site/invite.js";
import { moveLog } from "site/log.js";
import { menu } from "site/menu.js";
import { modal } from "site/modal.js";
import { OnDemand } from "site/on-demand.js";
import { scoreSheet } from "site/scores.js";
import { seatPass } from "site/seat-pass.js";
import { gameChoice, rulesForm, settingsTitle } from "site/settings.js";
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
  const scrim = app.dialog ? html`<div class="scrim"></div>` : nothing;
  return html`${scrim}${modal(app, app.dialog && contentsOf(app, room, app.dialog))}`;
}

/**
 * Close a dialog that events have overtaken.
 * @param {App} app
 */
export function dropStaleDialog(app) {
  const { room } = app.client;
  if (app.dialog && room && !contentsOf(app, room, app.dialog)) app.open(null);
}
