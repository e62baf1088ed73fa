/** The menu of a game on one device, and the ways out of the game. */

import { html, nothing } from "lit-html";
import { button, menuItem, menuLink } from "site/buttons.js";
import { CLOSED } from "site/close-codes.js";
import { question } from "site/confirm.js";
import { gettext } from "site/i18n.js";
import { languageButton, opener, switches } from "site/menu.js";

/** @import { App } from "site/app.js" */
/** @import { Contents } from "site/dialogs.js" */
/** @import { Room } from "site/types.js" */

/**
 * The form, filled in with these rules. It remembers the players by itself.
 * @param {App} app
 */
export function newGameAddress({ page, client: { room } }) {
  const rules = Object.entries(room?.rules ?? {}).map(([key, value]) => [key, `${value}`]);
  return new URL(`?${new URLSearchParams(rules)}`, new URL(page.newRoom, location.href)).href;
}

/** @type {(app: App, room: Room) => Contents} */
function menu(app, room) {
  const { page } = app;
  const body = html`<div class="menus">
    <div class="menu-you">
      <p class="menu-note">${gettext("This game is saved as you play.")}</p>
      ${languageButton()}
    </div>
    <div class="tiles menu-room">
      ${opener(app, "rules", "rules", gettext("Rules"))}
      ${opener(app, "scores", "trophy", gettext("Scores"))}
      ${opener(app, "log", "log", gettext("Moves"))}
      ${menuLink("crown", gettext("Tonight"), page.history, () => app.open(null))}
      ${menuLink("help", gettext("How to play"), page.howToPlay, () => app.open(null))}
      ${opener(app, "keys", "keyboard", gettext("Keyboard"))}
      ${menuItem("plus", gettext("New game"), () => location.assign(newGameAddress(app)))}
    </div>
    <div class="menu menu-switches">${switches(app)}</div>
    <div class="tiles menu-device">
      ${menuItem("leave", gettext("Back to the games"), () => location.assign(page.home))}
      ${room.status === "playing" ? opener(app, "end", "flag", gettext("End match")) : nothing}
    </div>
  </div>`;
  return [gettext("Menu"), body];
}

/** @type {(app: App, room: Room) => Contents} */
function end(app, room) {
  if (room.status !== "playing") return null;
  return [
    gettext("End the match?"),
    question(
      gettext("Nobody wins, and you can't come back to it."),
      button(gettext("Play on"), () => app.open(null)),
      button(gettext("End match"), () => app.ask("end_match"), "danger"),
    ),
  ];
}

export const DIALOGS = { menu, end };

/** The sense that goes on to the form once the game has been ended. */
export class Ending {
  #app;
  #hasLeft = false;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  afterDraw() {
    if (this.#hasLeft || this.#app.client.closeCode !== CLOSED.gone) return;
    this.#hasLeft = true;
    location.replace(newGameAddress(this.#app));
  }
}
