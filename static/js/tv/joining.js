/** How a TV invites people in: the whole screen before a match, and a corner during one. */

import { html, nothing } from "lit-html";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { galleryBubble } from "site/reactions.js";
import { rulesSummary } from "site/rules.js";
import { seatRing } from "site/seats.js";
import { teamBadge } from "site/teams.js";
import { statusLines } from "tv/status.js";

/** @import { App } from "site/app.js" */
/** @import { Page, Room } from "site/types.js" */

/**
 * @param {Page} page
 * @param {Room} room
 */
function invitation(page, { locked }) {
  return html`<img src=${page.qr} alt=${gettext("QR code of the invite link")} />
    <div>
      <p>${locked ? [icon("lock"), gettext("Room locked")] : gettext("Scan to join")}</p>
      <p class="tv-code" data-code>${page.code}</p>
    </div>`;
}

/**
 * @param {Page} page
 * @param {Room} room
 */
export function joinCorner(page, room) {
  return html`<div class="tv-panel tv-join ${room.locked ? "locked" : ""}">
    ${invitation(page, room)}
  </div>`;
}

/** @param {Room} room */
function awaited({ seats, capacity, cannot_start: obstacle }) {
  const name = seats.find((seat) => seat.host)?.name ?? gettext("the host");
  if (obstacle) return [gettext("Waiting for players…"), obstacle];
  const taken = gettext("%(taken)s of %(capacity)s seats taken", { taken: seats.length, capacity });
  return [gettext("Waiting for %(name)s to start…", { name }), taken];
}

/**
 * @param {App} app
 * @param {Room} room
 */
export function waitingRoom(app, room) {
  const { page, moments, client } = app;
  const [large, small] = awaited(room);
  const address = new URL(page.invite).host;
  const teaching = html`<p class="tv-teaching">${icon("eye")}${gettext("Teaching mode")}</p>`;
  const extrasOf = (/** @type {number} */ seat) => ({
    flashes: moments.flashesAt(seat),
    marks: html`${teamBadge(room.seats[seat])}`,
  });
  return html`<div class="tv ${client.offline ? "offline" : ""}">
    <main>
      <div class="table">
        <div class="felt"></div>
        ${seatRing(room.seats, null, extrasOf, room.capacity)}
        <div class="tv-invite ${room.locked ? "locked" : ""}">
          ${invitation(page, room)}
        </div>
      </div>
      ${statusLines(app, large, small)} ${galleryBubble(app)}
    </main>
    <aside class="tv-side">
      <section class="tv-panel tv-rules">
        <h1>${page.gameName}</h1>
        <div class="tv-reel"><div>${room.teaching ? teaching : nothing}${rulesSummary(room)}</div></div>
      </section>
      <p class="tv-panel tv-by-hand">
        ${gettext("No camera? Open this address and type the code.")}
        <strong>${address}</strong>
      </p>
    </aside>
  </div>`;
}
