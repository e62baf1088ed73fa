/** The People dialog of an arena, which has no bots and no order of play. */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { menuItem, menuSwitch } from "site/buttons.js";
import { gettext } from "site/i18n.js";
import { moderation, personRow, seatFacts, watcherList } from "site/people.js";

/** @import { ArenaApp } from "arena/ui/app.js" */
/** @import { Room, Seat } from "site/types.js" */

/**
 * @param {ArenaApp} app
 * @param {Room} room
 */
export function people(app, room) {
  const seatRow = (/** @type {Seat} */ seat) => {
    const handOver = () => app.ask("hand_over", { player: seat.id });
    const makeHost = seat.connected ? menuItem("crown", gettext("Make host"), handOver) : nothing;
    const tools = [makeHost, ...moderation(app, seat)];
    return personRow(app, room, seat, { about: seatFacts(room, seat), tools });
  };
  const lock = menuSwitch("lock", gettext("Lock the room"), room.locked, (locked) =>
    app.ask("lock", { locked }),
  );
  return html`<ol class="people" aria-label=${gettext("Players")}>
      ${repeat(room.seats, ({ id }) => id, seatRow)}
    </ol>
    ${watcherList(app, room)} ${room.you.host ? html`<div class="menu">${lock}</div>` : nothing}`;
}
