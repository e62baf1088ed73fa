/** The seats around a table, with their badges, turn ring and flashes. */

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { avatar, nameTag } from "site/avatar.js";
import { clockVars } from "site/css.js";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { placeVars } from "site/seating.js";
import { countdown } from "site/time.js";

/** @import { Clock, Flash, Markup, Seat } from "site/types.js" */

/**
 * What the waiting room or a board adds to a seat.
 * @typedef {object} SeatExtras
 * @property {Flash[]} flashes
 * @property {boolean} [onTurn]
 * @property {Clock | null} [clock]
 * @property {Markup} [marks] Drawn over the avatar, such as a card count.
 * @property {{label: string, run: () => void}} [action] Makes the seat a button.
 */

/** @param {Clock | null | undefined} clock */
function turnRing(clock) {
  const ring = html`<span class="turn-ring ${clock ? "timed" : ""}" role="img"
    aria-label=${gettext("On turn")} .style=${clock ? clockVars(clock) : ""}>
    <span></span><span></span>
  </span>`;
  // A new element for each clock restarts the animation.
  return keyed(clock, ring);
}

/** @param {Seat} seat */
function badge({ bot, connected, host, covered, away_until: due }) {
  /** @type {(name: import("site/icons.js").IconName, label: string) => Markup} */
  const shown = (name, label) =>
    html`<span class="seat-badge ${name}" role="img" aria-label=${label} title=${label}>
      ${icon(name)}
    </span>`;
  if (bot) return shown("bot", gettext("Bot"));
  const away = connected ? nothing : shown("moon", gettext("Away"));
  return html`${due === null ? nothing : html`<span class="seat-countdown">${countdown(due)}</span>`}
  ${host ? shown("crown", gettext("Host")) : nothing}
  ${covered ? shown("bot", gettext("A bot is playing")) : away}`;
}

/** @param {Flash} flash */
function flashed({ kind, content }) {
  const isSpeech = kind === "bubble" && typeof content === "string";
  return isSpeech
    ? html`<span class="flash bubble speech" aria-hidden="true"><span>${content}</span></span>`
    : html`<span class="flash ${kind}" aria-hidden="true">${content}</span>`;
}

/**
 * An avatar with all that happens on it.
 * @param {Seat} seat
 * @param {SeatExtras} extras
 */
export function portrait(seat, { flashes, onTurn, clock, marks }) {
  return html`<span class="portrait ${seat.bot || seat.connected ? "" : "away"}">
    ${avatar(seat)} ${onTurn ? turnRing(clock) : nothing} ${badge(seat)} ${marks}
    ${repeat(flashes, (flash) => flash, flashed)}
  </span>`;
}

/**
 * @param {Seat} seat
 * @param {SeatExtras} extras
 */
function occupant(seat, extras) {
  const { action } = extras;
  return html`${nameTag(seat.name, "seat-name")}
    ${portrait(seat, extras)}
    ${
      action
        ? html`<button type="button" class="seat-action" aria-label=${action.label}
            @click=${action.run}></button>`
        : nothing
    }`;
}

/**
 * @param {Seat[]} seats
 * @param {number | null} yours
 * @param {(seat: number) => SeatExtras} extrasOf
 * @param {number} [places] More than there are seats, to show the free ones.
 */
export function seatRing(seats, yours, extrasOf, places = seats.length) {
  const place = (/** @type {number} */ step) => {
    const index = ((yours ?? 0) + step) % places;
    const style = placeVars(step, places);
    const seat = seats[index];
    if (!seat) {
      return html`<li class="seat free" aria-hidden="true" .style=${style}>
        <span class="portrait"></span>
      </li>`;
    }
    const extras = extrasOf(index);
    const classes = { seat: true, yours: index === yours, "on-turn": Boolean(extras.onTurn) };
    return html`<li class=${classMap(classes)} data-seat=${index} .style=${style}>
      ${occupant(seat, extras)}
    </li>`;
  };
  return html`<ul class="seats" data-zone="seats" aria-label=${gettext("Players")}>
    ${Array.from({ length: places }, (_, step) => place(step))}
  </ul>`;
}
