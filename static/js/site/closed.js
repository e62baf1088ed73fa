/** What shows in place of the room: on the way in, and when the server has closed the door. */

import { html } from "lit-html";
import { gettext } from "site/i18n.js";
import { reconnecting } from "site/status.js";

/** @import { App } from "site/app.js" */

export const ROOM_GONE = 4404;
const SIGNED_OUT = 4401;

/** @type {Record<number, () => [title: string, text: string]>} */
const REASONS = {
  [SIGNED_OUT]: () => [gettext("You are signed out"), gettext("Give your name to come back in.")],
  4403: () => [
    gettext("This room is full"),
    gettext("There is no free seat, and the host has turned watching off."),
  ],
  [ROOM_GONE]: () => [
    gettext("This room has closed"),
    gettext("Start a new one, or join another."),
  ],
  4410: () => [gettext("You were removed"), gettext("The host took you out of this room.")],
};

/**
 * @param {App} app
 * @param {number} code
 */
export function closedScreen({ page }, code) {
  const [title, text] = REASONS[code]();
  const [href, label] =
    code === SIGNED_OUT
      ? [location.pathname, gettext("Join again")]
      : [page.home, gettext("Back to the games")];
  return html`<main class="doorstep">
    <div class="panel" role="alert">
      <h1>${title}</h1>
      <p>${text}</p>
      <a class="button primary" href=${href}>${label}</a>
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
