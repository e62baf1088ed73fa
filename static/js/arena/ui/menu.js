/** The menu behind the bar's first button. */

import { portrait } from "arena/ui/heroes.js";
import { html, nothing } from "lit-html";
import { nameTag } from "site/avatar.js";
import { menuItem, menuLink, menuSwitch } from "site/buttons.js";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { anotherPlayerLink } from "site/invite.js";
import { OTHER_LANGUAGE } from "site/language.js";
import { languageButton } from "site/menu.js";
import { settingsTitle } from "site/settings.js";

/** @import { ArenaApp } from "arena/ui/app.js" */
/** @import { DialogName } from "arena/ui/dialogs.js" */
/** @import { IconName } from "site/icons.js" */

/** @param {ArenaApp["page"]} page The static client has a page for each language. */
export function languageChoice({ exported }) {
  if (!exported) return languageButton();
  const query = new URLSearchParams(location.search);
  query.set("lang", OTHER_LANGUAGE.code);
  return html`<a class="button" lang=${OTHER_LANGUAGE.code} href="?${query}">
    ${icon("globe")}${OTHER_LANGUAGE.name}
  </a>`;
}

/** @type {(app: ArenaApp, dialog: DialogName, picture: IconName, label: string) => unknown} */
function opener(app, dialog, picture, label) {
  return menuItem(picture, label, () => app.open(dialog), dialog);
}

/** @param {ArenaApp} app */
function yourClass(app) {
  const { me } = app.match;
  if (!me) return html`<p class="menu-avatar">${gettext("You are watching.")}</p>`;
  return html`<button type="button" class="menu-avatar" data-opens="hero"
    @click=${() => app.open("hero")}>
    ${portrait(me.hero)}${nameTag(me.name)}
    <small>${gettext("Change class")}</small>
  </button>`;
}

/** @param {ArenaApp} app */
function roomItems(app) {
  const help = opener(app, "help", "help", gettext("How to play"));
  if (!app.client.room) return [help];
  // A client on another host has no login here with which to read it.
  const { history } = app.page;
  return [
    opener(app, "rules", "rules", gettext("Rules")),
    history ? menuLink("crown", gettext("Tonight"), history, () => app.open(null)) : nothing,
    opener(app, "people", "people", gettext("People")),
    opener(app, "invite", "invite", gettext("Invite")),
    help,
  ];
}

/** @param {ArenaApp} app */
function switches(app) {
  const { sound, stage, page } = app;
  const setVolume = (/** @type {Event} */ event) => {
    sound.volume = /** @type {HTMLInputElement} */ (event.target).valueAsNumber;
  };
  const setShadows = (/** @type {boolean} */ on) => {
    stage.shadows = on;
    app.redraw();
  };
  const speaker = sound.muted ? "silent" : "sound";
  return html`${menuSwitch(speaker, gettext("Sound"), !sound.muted, () => app.toggleSound())}
    <label class="volume">
      ${icon("sliders")}${gettext("Volume")}
      <input type="range" min="0" max="1" step="0.05" .value=${String(sound.volume)}
        @input=${setVolume} />
    </label>
    ${page.shadows ? menuSwitch("moon", gettext("Shadows"), stage.shadows, setShadows) : nothing}`;
}

/** @param {ArenaApp} app */
export function mayChangeRules({ page, client: { room } }) {
  return Boolean(page.settings && room?.you.host && room.status !== "playing");
}

/** @param {ArenaApp} app */
export function menu(app) {
  const { page, client } = app;
  const hostItems = () => html`<div class="tiles menu-match">
    ${opener(app, "settings", "sliders", settingsTitle(page))}
  </div>`;
  return html`<div class="menus">
    <div class="menu-you">${yourClass(app)}${languageChoice(page)}</div>
    ${mayChangeRules(app) ? hostItems() : nothing}
    <div class="tiles menu-room">${roomItems(app)}</div>
    <div class="menu menu-switches">${switches(app)}</div>
    <div class="tiles menu-device">
      ${client.room && page.another ? anotherPlayerLink(app, client.room) : nothing}
      ${menuItem("leave", gettext("Leave"), () => app.leave())}
    </div>
  </div>`;
}
