/** The menu behind the bar's first button. */

import { html, nothing } from "lit-html";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { prefers, setPreference } from "site/preferences.js";
import { watcherNames } from "site/watchers.js";

/** @import { App } from "site/app.js" */
/** @import { Room } from "site/types.js" */

/**
 * @param {import("site/icons.js").IconName} name
 * @param {string} label
 * @param {() => void} onClick
 */
function item(name, label, onClick) {
  return html`<button type="button" @click=${onClick}>${icon(name)}${label}</button>`;
}

/**
 * @param {App} app
 * @param {Room} room
 */
export function menu(app, room) {
  const oneTap = prefers("oneTap");
  const toggleOneTap = () => {
    setPreference("oneTap", !oneTap);
    app.redraw();
  };
  const givesUpSeat = room.status === "playing" && room.seat !== null;
  return html`<div class="menu">
      ${item("rules", gettext("Rules"), () => app.open("rules"))}
      ${app.table ? item("trophy", gettext("Scores"), () => app.open("scores")) : nothing}
      ${app.table ? item("log", gettext("Moves"), () => app.open("log")) : nothing}
      ${item("invite", gettext("Invite"), () => app.open("invite"))}
      <button type="button" role="switch" aria-checked=${oneTap} @click=${toggleOneTap}>
        ${icon("tap")}${gettext("Play with one tap")}
      </button>
      ${item("leave", gettext("Leave"), () => (givesUpSeat ? app.open("leave") : app.leave()))}
    </div>
    ${watcherNames(room)}`;
}

/** @param {App} app */
export function confirmLeaving(app) {
  return html`<p class="dialog-lead">${gettext("A bot will play your cards for you. Open this room again to take them back.")}</p>
    <div class="dialog-buttons">
      <button type="button" class="button" @click=${() => app.open(null)}>${gettext("Stay")}</button>
      <button type="button" class="button primary" @click=${() => app.leave()}>
        ${gettext("Leave")}
      </button>
    </div>`;
}
