/** What a watcher has in place of the controls: whom to follow, and the way to a seat. */

import { html, nothing } from "lit-html";
import { nameTag } from "site/avatar.js";
import { button } from "site/buttons.js";
import { gettext } from "site/i18n.js";
import { iconButton } from "site/icons.js";
import { watcherStatus } from "site/watchers.js";

/** @import { ArenaApp } from "arena/ui/app.js" */
/** @import { Room } from "site/types.js" */

/** @param {Room} room */
export function seatOffer({ seats, capacity }) {
  return seats.length < capacity ? gettext("Take a seat") : gettext("Join the queue");
}

/** @param {ArenaApp} app */
function followChoice({ match }) {
  if (!match.followed) return nothing;
  return html`<div class="follow">
    ${iconButton("up", gettext("Follow the previous player"), () => match.followNext(-1))}
    <span aria-live="polite" data-followed>${nameTag(match.followed.name)}</span>
    ${iconButton("down", gettext("Follow the next player"), () => match.followNext(1))}
  </div>`;
}

/**
 * @param {ArenaApp} app
 * @param {Room} room
 */
export function watcherBar(app, room) {
  const offer = room.you.queued
    ? button(gettext("Leave the queue"), () => app.leaveQueue())
    : button(seatOffer(room), () => app.open("hero"), "primary");
  return html`<div class="watcher-bar plate">
    <p class="hint">${watcherStatus(room)}</p>
    ${followChoice(app)} ${offer}
  </div>`;
}
