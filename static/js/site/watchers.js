/** Who is watching, the queue for the next match, and a watcher's ways to a seat. */

import { html, nothing } from "lit-html";
import { button } from "site/buttons.js";
import { formatList, gettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { screensText } from "site/tv-link.js";

/** @import { App } from "site/app.js" */
/** @import { Room } from "site/types.js" */

/**
 * @param {"eye" | "tv"} picture
 * @param {number} count
 * @param {string} label
 */
function tally(picture, count, label) {
  return html`<span role="img" aria-label=${label} title=${label}>${icon(picture)}${count}</span>`;
}

/**
 * How many people and how many TVs are looking on.
 * @param {Room} room
 */
export function audience(room) {
  const { watchers, screens } = room;
  const names = formatList(watchers.map(({ name }) => name));
  const watching = gettext("Watching: %(names)s", { names });
  return html`<span class="audience">
    ${watchers.length > 0 ? tally("eye", watchers.length, watching) : nothing}
    ${screens ? tally("tv", screens, screensText(room)) : nothing}
  </span>`;
}

/** @param {Room} room Those who only watch come last. */
export function inQueueOrder({ watchers }) {
  const last = Number.MAX_SAFE_INTEGER;
  return [...watchers].sort((a, b) => (a.queued ?? last) - (b.queued ?? last));
}

/** @param {Room} room */
export function queueNames(room) {
  const queued = inQueueOrder(room).filter((watcher) => watcher.queued);
  if (queued.length === 0) return nothing;
  const names = formatList(queued.map(({ name }) => name));
  return html`<p class="queue">${gettext("Queued for the next match: %(names)s", { names })}</p>`;
}

/**
 * @param {App} app
 * @param {Room} room
 */
function takeBotSeat(app, { seats }) {
  const open = [...seats.keys()].filter((seat) => seats[seat].can_take);
  if (open.length === 0) return nothing;
  const take = () => (open.length > 1 ? app.open("people") : app.sit({ seat: open[0] }));
  return button(gettext("Take a bot's seat"), take, "primary");
}

/** @param {Room} room */
export function watcherStatus({ status, you: { queued: place, saw_hands: sawHands } }) {
  if (sawHands && status === "playing") {
    return gettext("You saw the hands, so you can't play in this match.");
  }
  if (place === null) return gettext("You are watching.");
  if (place === 1) return gettext("You are first in the queue.");
  return gettext("You are number %(place)s in the queue.", { place });
}

/**
 * @param {App} app
 * @param {Room} room
 */
export function takeSeat(app, room) {
  const { status, seats, capacity, you } = room;
  const sit = () => app.sit();
  if (!(you.saw_hands && status === "playing") && seats.some(({ id }) => id === you.id)) {
    return button(gettext("Take your seat back"), sit, "primary");
  }
  if (status === "waiting" && seats.length < capacity) {
    return button(gettext("Take a seat"), sit, "primary");
  }
  return html`<div class="offer">
    <p class="hint">${watcherStatus(room)}</p>
    ${
      you.queued
        ? button(gettext("Leave the queue"), () => app.leaveQueue())
        : button(gettext("Join the queue"), sit)
    }
    ${takeBotSeat(app, room)}
  </div>`;
}
