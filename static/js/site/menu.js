/** The menu behind the bar's first button. */

import { html, nothing } from "lit-html";
import { avatar, nameTag } from "site/avatar.js";
import { menuItem, menuLink, menuSwitch } from "site/buttons.js";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { anotherPlayerLink } from "site/invite.js";
import { OTHER_LANGUAGE, switchLanguage } from "site/language.js";
import { prefers, setPreference } from "site/preferences.js";
import { showSeatPass } from "site/seat-pass.js";
import { settingsTitle } from "site/settings.js";

/** @import { App } from "site/app.js" */
/** @import { Room } from "site/types.js" */
/** @import { IconName } from "site/icons.js" */

/** @type {(app: App, dialog: import("site/dialogs.js").DialogName, picture: IconName, label: string) => unknown} */
export function opener(app, dialog, picture, label) {
  return menuItem(picture, label, () => app.open(dialog), dialog);
}

/** @type {(app: App, type: string, picture: IconName, label: string) => unknown} */
function request(app, type, picture, label) {
  const send = () => {
    app.open(null);
    app.ask(type);
  };
  return html`<button type="button" data-does=${type} @click=${send}>${icon(picture)}${label}</button>`;
}

/**
 * @param {App} app
 * @param {Room} room
 */
function yourItems(app, { you }) {
  return html`<button type="button" class="menu-avatar" data-opens="avatar"
      @click=${() => app.open("avatar")}>
      ${avatar(you)}${nameTag(you.name)}<small>${gettext("Change avatar")}</small>
    </button>
    ${languageButton()}`;
}

export function languageButton() {
  return html`<button type="button" class="button" lang=${OTHER_LANGUAGE.code} @click=${switchLanguage}>
    ${icon("globe")}${OTHER_LANGUAGE.name}
  </button>`;
}

/**
 * @param {App} app
 * @param {Room} room
 */
function playerItems(app, room) {
  if (room.status !== "playing" || room.seat === null) return [];
  const pause = room.can_pause ? request(app, "pause", "pause", gettext("Pause")) : nothing;
  return [
    room.paused_by === null ? pause : request(app, "resume", "play", gettext("Resume")),
    room.seats[room.seat].resting
      ? request(app, "take_back", "bot", gettext("Take your seat back"))
      : request(app, "bot_play", "bot", gettext("Let a bot play")),
  ];
}

/**
 * @param {App} app
 * @param {Room} room
 */
function hostItems(app, room) {
  if (!room.you.host) return [];
  return [
    room.status === "playing"
      ? opener(app, "end", "flag", gettext("End match"))
      : opener(app, "settings", "sliders", settingsTitle(app.page)),
  ];
}

/** @param {App} app */
function roomItems(app) {
  return [
    opener(app, "rules", "rules", gettext("Rules")),
    app.table ? opener(app, "scores", "trophy", gettext("Scores")) : nothing,
    app.table ? opener(app, "log", "log", gettext("Moves")) : nothing,
    menuLink("crown", gettext("Tonight"), app.page.history, () => app.open(null)),
    opener(app, "people", "people", gettext("People")),
    opener(app, "invite", "invite", gettext("Invite")),
    opener(app, "tv", "tv", gettext("TV view")),
    menuLink("help", gettext("How to play"), app.page.howToPlay, () => app.open(null)),
    opener(app, "keys", "keyboard", gettext("Keyboard")),
  ];
}

/** @param {App} app */
export function switches(app) {
  /** @type {(name: import("site/preferences.js").Preference) => () => void} */
  const flips = (name) => () => {
    setPreference(name, !prefers(name));
    app.redraw();
  };
  const muted = prefers("muted");
  return [
    menuSwitch(muted ? "silent" : "sound", gettext("Sound"), !muted, flips("muted")),
    menuSwitch("tap", gettext("Play with one tap"), prefers("oneTap"), flips("oneTap")),
    menuSwitch(
      "bolt",
      gettext("Keyboard shortcuts"),
      !prefers("noShortcuts"),
      flips("noShortcuts"),
    ),
  ];
}

/**
 * @param {App} app
 * @param {Room} room
 */
function deviceItems(app, room) {
  const { seat } = room;
  const givesUpSeat = room.status === "playing" && seat !== null;
  return [
    seat === null
      ? nothing
      : menuItem(
          "phone",
          gettext("Move to another device"),
          () => showSeatPass(app, room, seat),
          "pass",
        ),
    anotherPlayerLink(app, room),
    givesUpSeat
      ? opener(app, "leave", "leave", gettext("Leave"))
      : menuItem("leave", gettext("Leave"), () => app.leave()),
  ];
}

/**
 * @param {App} app
 * @param {Room} room
 */
export function menu(app, room) {
  const matchItems = [...playerItems(app, room), ...hostItems(app, room)];
  return html`<div class="menus">
    <div class="menu-you">${yourItems(app, room)}</div>
    ${matchItems.length > 0 ? html`<div class="tiles menu-match">${matchItems}</div>` : nothing}
    <div class="tiles menu-room">${roomItems(app)}</div>
    <div class="menu menu-switches">${switches(app)}</div>
    <div class="tiles menu-device">${deviceItems(app, room)}</div>
  </div>`;
}
