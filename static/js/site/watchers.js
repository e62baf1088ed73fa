/** Who is watching, and a watcher's way to a seat. */

import { html, nothing } from "lit-html";
import { formatList, gettext } from "site/i18n.js";
import { icon } from "site/icons.js";

/** @import { App } from "site/app.js" */
/** @import { Room } from "site/types.js" */

/** @param {Room} room */
function watching({ watchers }) {
  return gettext("Watching: %(names)s", { names: formatList(watchers.map(({ name }) => name)) });
}

/** @param {Room} room */
export function watcherCount(room) {
  if (room.watchers.length === 0) return nothing;
  const label = watching(room);
  return html`<span class="watcher-count" role="img" aria-label=${label} title=${label}>
    ${icon("eye")}${room.watchers.length}
  </span>`;
}

/** @param {Room} room */
export function watcherNames(room) {
  return room.watchers.length ? html`<p class="dialog-lead">${watching(room)}</p>` : nothing;
}

/**
 * A seat that its person has left stays on show with the results, but is free.
 * @param {Room} room
 */
function hasFreeSeat({ status, seats, capacity }) {
  const taken = seats.filter(({ bot, id }) => !bot || id === null);
  return status !== "playing" && taken.length < capacity;
}

/**
 * @param {App} app
 * @param {Room} room
 */
export function takeSeat(app, room) {
  const yoursIsKept = room.seats.some(({ id }) => id === room.you.id);
  if (!yoursIsKept && !hasFreeSeat(room)) {
    return html`<p class="hint">${gettext("You are watching.")}</p>`;
  }
  return html`<button type="button" class="button primary" @click=${() => app.ask("sit")}>
    ${yoursIsKept ? gettext("Take your seat back") : gettext("Take a seat")}
  </button>`;
}
