/** The menu behind the bar's first button. */

import { html, nothing } from "lit-html";
import { menuItem, menuSwitch } from "site/buttons.js";
import { gettext } from "site/i18n.js";
import { anotherPlayerLink } from "site/invite.js";
import { prefers, setPreference } from "site/preferences.js";
import { settingsTitle } from "site/rules.js";
import { showSeatPass } from "site/seat-pass.js";

/** @import { App } from "site/app.js" */
/** @import { Room } from "site/types.js" */

/**
 * @param {App} app
 * @param {Room} room
 */
function playerItems(app, room) {
  if (room.status !== "playing" || room.seat === null) return [];
  const asks = (/** @type {string} */ type) => () => {
    app.open(null);
    app.ask(type);
  };
  const pause = room.can_pause ? menuItem("pause", gettext("Pause"), asks("pause")) : nothing;
  return [
    room.paused_by === null ? pause : menuItem("play", gettext("Resume"), asks("resume")),
    room.seats[room.seat].resting
      ? menuItem("bot", gettext("Take your seat back"), asks("take_back"))
      : menuItem("bot", gettext("Let a bot play"), asks("bot_play")),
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
      ? menuItem("flag", gettext("End match"), () => app.open("end"))
      : menuItem("sliders", settingsTitle(app.page), () => app.open("settings")),
  ];
}

/** @param {App} app */
function roomItems(app) {
  return [
    menuItem("people", gettext("People"), () => app.open("people")),
    menuItem("rules", gettext("Rules"), () => app.open("rules")),
    app.table ? menuItem("trophy", gettext("Scores"), () => app.open("scores")) : nothing,
    app.table ? menuItem("log", gettext("Moves"), () => app.open("log")) : nothing,
    menuItem("invite", gettext("Invite"), () => app.open("invite")),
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
      : menuItem("phone", gettext("Move to another device"), () => showSeatPass(app, room, seat)),
    anotherPlayerLink(app, room),
    menuSwitch("tap", gettext("Play with one tap"), prefers("oneTap"), (on) => {
      setPreference("oneTap", on);
      app.redraw();
    }),
    menuItem("leave", gettext("Leave"), () => (givesUpSeat ? app.open("leave") : app.leave())),
  ];
}

/**
 * @param {App} app
 * @param {Room} room
 */
export function menu(app, room) {
  const matchItems = [...playerItems(app, room), ...hostItems(app, room)];
  return html`<div class="menus">
    ${[matchItems, roomItems(app), deviceItems(app, room)].map((items) =>
      items.length > 0 ? html`<div class="menu">${items}</div>` : nothing,
    )}
  </div>`;
}
