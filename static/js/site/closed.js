/** What shows in place of the room: on the way in, and when the server has closed the door. */

import { html } from "lit-html";
import { CLOSED } from "site/close-codes.js";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { reconnecting } from "site/status.js";

/** @import { App } from "site/app.js" */
/** @import { Page } from "site/types.js" */

/**
 * @typedef {object} Reason
 * @property {import("site/icons.js").IconName} picture
 * @property {string} title
 * @property {string} text
 * @property {[href: string, label: string]} [wayIn] Offered ahead of the way home.
 */

/** @type {(page: Page) => Reason["wayIn"]} */
const tryAgain = ({ query }) => [location.pathname + query, gettext("Try again")];

/** @type {Record<number, (page: Page) => Reason>} */
const REASONS = {
  [CLOSED.signedOut]: () => ({
    picture: "leave",
    title: gettext("You are signed out"),
    text: gettext("Log in or give your name to come back in."),
    wayIn: [location.pathname, gettext("Join again")],
  }),
  [CLOSED.full]: (page) => ({
    picture: "people",
    title: gettext("This room is full"),
    text: gettext("There is no free seat, and the host has turned watching off."),
    wayIn: tryAgain(page),
  }),
  [CLOSED.gone]: () => ({
    picture: "moon",
    title: gettext("This room has closed"),
    text: gettext("Start a new one, or join another."),
  }),
  [CLOSED.moved]: ({ query }) => ({
    picture: "phone",
    title: gettext("Your seat has moved"),
    text: gettext("Play on from your other device. Your cards are there."),
    wayIn: [`${query ? `${query}&` : "?"}watch=1`, gettext("Watch from here")],
  }),
  [CLOSED.removed]: () => ({
    picture: "remove",
    title: gettext("You were removed"),
    text: gettext("The host took you out of this room."),
  }),
  [CLOSED.locked]: (page) => ({
    picture: "lock",
    title: gettext("This room is locked"),
    text: gettext("Ask the host to unlock it, then try again."),
    wayIn: tryAgain(page),
  }),
};

/**
 * @param {{page: Page}} app
 * @param {number} code
 */
export function closedScreen({ page }, code) {
  const { picture, title, text, wayIn } = REASONS[code](page);
  const ways = [...(wayIn ? [wayIn] : []), [page.home, gettext("Back to the games")]];
  return html`<main class="doorstep">
    <div class="panel" role="alert">
      <span class="emblem">${icon(picture)}</span>
      <h1>${title}</h1>
      <p>${text}</p>
      <div class="ways-on">
        ${ways.map(
          ([href, label], at) =>
            html`<a class="button ${at ? "" : "primary"}" href=${href}>${label}</a>`,
        )}
      </div>
    </div>
  </main>`;
}

/** @param {App} app */
export function connectingScreen(app) {
  const joining = html`<p class="reconnecting">
    <span class="spinner"></span>${gettext("Joining the table…")}
  </p>`;
  return html`<main class="doorstep">${app.client.offline ? reconnecting(app) : joining}</main>`;
}
