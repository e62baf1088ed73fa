/** The arena's one modal dialog, and what it can show. The match goes on behind it. */

import { help } from "arena/ui/help.js";
import { heroCards } from "arena/ui/heroes.js";
import { mayChangeRules, menu } from "arena/ui/menu.js";
import { people } from "arena/ui/people.js";
import { seatOffer } from "arena/ui/watching.js";
import { html, nothing } from "lit-html";
import { button } from "site/buttons.js";
import { chat } from "site/chat.js";
import { confirmRemoving } from "site/confirm.js";
import { find } from "site/focus.js";
import { gettext } from "site/i18n.js";
import { inviteCard, inviteLink } from "site/invite.js";
import { modal } from "site/modal.js";
import { ruleGroup, rulesName } from "site/rules.js";
import { gameChoice, rulesForm, settingsTitle } from "site/settings.js";

/** @import { ArenaApp } from "arena/ui/app.js" */
/** @import { Contents } from "site/dialogs.js" */
/** @import { Room } from "site/types.js" */

/** @typedef {import("site/dialogs.js").DialogName | "hero" | "help"} DialogName */

/** @type {(app: ArenaApp) => Contents} */
function heroChoice(app) {
  const { entrance, page, match, client } = app;
  const isWatching = client.room !== null && match.you === null;
  const label = client.room && isWatching ? seatOffer(client.room) : gettext("Change class");
  const cost = html`<p class="dialog-lead">${gettext("A new class starts from a score of 0.")}</p>`;
  return [
    gettext("Choose your class"),
    [
      heroCards(page.constants, entrance.hero, (hero) => entrance.choose(hero)),
      !isWatching && client.room?.status !== "finished" ? cost : nothing,
      button(label, () => app.sit(entrance.hero), "primary"),
    ],
  ];
}

/** @type {(app: ArenaApp, room: Room) => Contents} */
function invite({ page }, room) {
  const codeAlone = html`<div class="invite-card">
    <p class="invite-label">${gettext("Room code")}</p>
    <p class="invite-code" data-code>${page.code}</p>
  </div>`;
  return [gettext("Invite"), [page.qr ? inviteCard(page, room) : codeAlone, inviteLink(page)]];
}

/** @type {(contents: (app: ArenaApp, room: Room) => Contents) => (app: ArenaApp) => Contents} */
const online = (contents) => (app) => app.client.room && contents(app, app.client.room);

/** @type {Partial<Record<DialogName, (app: ArenaApp) => Contents>>} */
const DIALOGS = {
  menu: (app) => [gettext("Menu"), menu(app)],
  help: (app) => [gettext("How to play"), help(app)],
  hero: heroChoice,
  chat: online((app) => [gettext("Chat"), chat(app)]),
  invite: online(invite),
  people: online((app, room) => [gettext("People"), people(app, room)]),
  remove: online((app, room) => confirmRemoving(app, room, false)),
  rules: online((_, room) => [gettext("Rules"), ruleGroup(rulesName(room), room.rule_list)]),
  settings: (app) =>
    mayChangeRules(app) ? [settingsTitle(app.page), [gameChoice(app), rulesForm(app)]] : null,
};

/** @param {ArenaApp} app */
function contentsOf(app) {
  return (app.dialog && app.client.closeCode === null && DIALOGS[app.dialog]?.(app)) || null;
}

/** @param {ArenaApp} app */
export function dialog(app) {
  return modal(app, contentsOf(app));
}

/**
 * Close a dialog that events have overtaken.
 * @param {ArenaApp} app
 */
export function dropStaleDialog(app) {
  if (app.dialog && !contentsOf(app)) app.open(null);
}

/**
 * Markup can't make a dialog modal, so this follows each render.
 * @param {ArenaApp} app
 */
export function syncDialog(app) {
  const element = /** @type {HTMLDialogElement} */ (document.getElementById("dialog"));
  if (app.dialog && !element.open) {
    element.showModal();
    // A phone's keyboard would cover the lines that are there to be read.
    if (app.dialog === "chat" && !app.controls.isTouch) element.querySelector("input")?.focus();
  } else if (app.dialog && !element.contains(document.activeElement)) {
    // One dialog has replaced another, and the button that was pressed went with it.
    element.querySelector("button")?.focus();
  } else if (!app.dialog && element.open) {
    element.close();
    find(".armed")?.focus();
  }
}
