/** Who is watching, the queue for the next match, and a watcher's ways to a seat. */

import { html, nothing } from "lit-html";
import { button } from "site/buttons.js";
import { formatList, gettext } from "site/i18n.js";
import { icon } from "site/icons.js";

/** @import { App } from "site/app.js" */
/** @import { Room } from "site/types.js" */

/** @param {Room} room */
export function watcherCount({ watchers }) {
  if (watchers.length === 0) return nothing;
  const names = formatList(watchers.map(({ name }) => name));
  const label = gettext("Watching: %(names)s", { names });
  return html`<span class="watcher-count" role="img" aria-label=${label} title=${label}>
    ${icon("eye")}${watchers.length}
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

/** @param {number | null} place */
function standing(place) {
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
  if (seats.some(({ id }) => id === you.id)) {
    return button(gettext("Take your seat back"), sit, "primary");
  }
  if (status === "waiting" && seats.length < capacity) {
    return button(gettext("Take a seat"), sit, "primary");
  }
  return html`<div class="offer">
    <p class="hint">${standing(you.queued)}</p>
    ${
      you.queued
        ? button(gettext("Leave the queue"), () => app.leaveQueue())
        : button(gettext("Join the queue"), sit)
    }
    ${takeBotSeat(app, room)}
  </div>`;
}
