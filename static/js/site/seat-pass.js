/** The one-use QR that moves a seat to another device. */

import { html } from "lit-html";
import { button } from "site/buttons.js";
import { gettext } from "site/i18n.js";
import { copyableLink } from "site/invite.js";
import { countdown, isPast } from "site/time.js";

/** @import { App } from "site/app.js" */
/** @import { Room } from "site/types.js" */

/** @typedef {{token: string, expires: number}} SeatPass */

const GOOD_FOR_MS = 5 * 60 * 1000;

/**
 * @param {App} app
 * @param {Room} room
 * @param {number} seat
 */
export async function showSeatPass(app, room, seat) {
  const expires = Date.now() + GOOD_FOR_MS;
  const answer = await app.client.request("seat_pass", { seat });
  if (answer.type === "error") {
    app.refuse(answer.message);
    return;
  }
  app.pass = { token: answer.token, expires };
  app.open("pass", room.seats[seat].id);
}

/**
 * @param {App} app
 * @param {SeatPass} pass
 * @param {string} instruction
 */
function goodPass({ page }, { token, expires }, instruction) {
  return html`<div class="seat-pass">
    <img src="${location.pathname}/seat/${token}/qr.svg" width="200" height="200"
      alt=${gettext("QR code of the link to this seat")} />
    <p class="dialog-lead">${instruction}</p>
    ${copyableLink(`${page.invite}/seat/${token}`, gettext("Link to this seat"))}
    <p class="pass-expiry">
      ${gettext("Works once. Expires in %(time)s.", { time: countdown(expires) })}
    </p>
  </div>`;
}

/**
 * Null once the seat has moved, or its person is back.
 * @type {(app: App, room: Room) => import("site/dialogs.js").Contents}
 */
export function seatPass(app, room) {
  const at = room.seats.findIndex(({ id }) => id === app.subject);
  const yours = at === room.seat;
  if (!app.pass || at < 0 || (!yours && room.seats[at].connected)) return null;
  const { name } = room.seats[at];
  const [title, instruction] = yours
    ? [
        gettext("Move to another device"),
        gettext("Scan this with the other device. Whoever opens it gets your seat and your cards."),
      ]
    : [
        gettext("Move %(name)s's seat", { name }),
        gettext("Let %(name)s scan this with another device, and play on from there.", { name }),
      ];
  if (!isPast(app.pass.expires)) return [title, goodPass(app, app.pass, instruction)];
  const expired = html`<p class="dialog-lead">${gettext("This code has expired.")}</p>
    ${button(gettext("Show a new code"), () => showSeatPass(app, room, at), "primary")}`;
  return [title, expired];
}
