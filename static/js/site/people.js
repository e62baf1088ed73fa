/** The People dialog: who is in the room, and what the host can do about each of them. */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { avatar, nameTag } from "site/avatar.js";
import { button, menuItem, menuSwitch } from "site/buttons.js";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { showSeatPass } from "site/seat-pass.js";
import { inQueueOrder } from "site/watchers.js";

/** @import { App, RoomApp } from "site/app.js" */
/** @import { Room, Seat, Watcher } from "site/types.js" */

/** @param {unknown[]} candidates Those that are not strings are left out. */
function facts(...candidates) {
  return candidates.filter((fact) => typeof fact === "string").join(" · ");
}

/**
 * @param {Room} room
 * @param {Seat} seat
 */
export function seatFacts(room, { id, host, bot, connected, covered, muted }) {
  return facts(
    id === room.you.id && gettext("You"),
    host && gettext("Host"),
    bot && gettext("Bot"),
    !connected && gettext("Away"),
    covered && !bot && gettext("A bot is playing"),
    muted && gettext("Muted"),
  );
}

/**
 * @param {RoomApp} app
 * @param {Seat | Watcher} person
 */
export function moderation(app, { id: player, muted }) {
  const mute = () => app.ask("mute", { player, muted: !muted });
  return [
    muted ? menuItem("chat", gettext("Unmute"), mute) : menuItem("muted", gettext("Mute"), mute),
    menuItem("remove", gettext("Remove"), () => app.open("remove", player), "remove"),
  ];
}

/**
 * @param {App} app
 * @param {Room} room
 * @param {number} at
 */
function seatTools(app, room, at) {
  const seat = room.seats[at];
  if (seat.bot) return [];
  const isFreeable = seat.covered && room.status !== "playing";
  return [
    seat.connected
      ? menuItem("crown", gettext("Make host"), () => app.ask("hand_over", { player: seat.id }))
      : menuItem("phone", gettext("Move to another device"), () => showSeatPass(app, room, at)),
    isFreeable
      ? menuItem("close", gettext("Free the seat"), () => app.ask("remove_bot", { seat: at }))
      : nothing,
    ...moderation(app, seat),
  ];
}

/**
 * aria-disabled, unlike disabled, leaves the focus on a button whose seat has reached the end.
 * @param {import("site/icons.js").IconName} name
 * @param {string} label
 * @param {boolean} offered
 * @param {() => void} run
 */
function rowButton(name, label, offered, run) {
  return html`<button type="button" class="icon-button" aria-label=${label} title=${label}
    aria-disabled=${!offered} @click=${() => offered && run()}>${icon(name)}</button>`;
}

/**
 * @param {App} app
 * @param {Room} room
 * @param {number} seat
 */
function seatButtons(app, room, seat) {
  const { name, bot, can_take } = room.seats[seat];
  if (can_take) {
    const take = async () => (await app.sit({ seat })) || app.open(null);
    return button(gettext("Take this seat"), take, "primary");
  }
  if (!room.you.host || room.status === "playing") return nothing;
  /** @type {(arrow: "up" | "down", label: string, to: number) => unknown} */
  const mover = (arrow, label, to) =>
    rowButton(arrow, label, to in room.seats, () => app.ask("move_seat", { seat, to }));
  const removeBot = () => app.ask("remove_bot", { seat });
  return html`${mover("up", gettext("Move %(name)s up", { name }), seat - 1)}
  ${mover("down", gettext("Move %(name)s down", { name }), seat + 1)}
  ${bot ? rowButton("close", gettext("Remove %(name)s", { name }), true, removeBot) : nothing}`;
}

/**
 * @param {RoomApp} app
 * @param {Room} room
 * @param {Seat | Watcher} person
 * @param {{about: string, tools: unknown[], buttons?: unknown}} parts `tools` unfold for the host.
 */
export function personRow(app, room, person, { about, tools, buttons }) {
  const { id, name } = person;
  const hasTools = room.you.host && id !== room.you.id && tools.length > 0;
  const unfolded = hasTools && app.subject === id;
  const label = gettext("Options for %(name)s", { name });
  const more = html`<button type="button" class="icon-button" aria-label=${label} title=${label}
    aria-expanded=${unfolded} @click=${() => app.open("people", unfolded ? null : id)}>
    ${icon("more")}
  </button>`;
  return html`<li class=${"connected" in person && !person.connected ? "away" : ""}>
    ${avatar(person)}
    <div class="person-who">${nameTag(name)}<small>${about}</small></div>
    <div class="person-buttons">${buttons}${hasTools ? more : nothing}</div>
    ${unfolded ? html`<div class="menu person-tools">${tools}</div>` : nothing}
  </li>`;
}

/**
 * @param {RoomApp} app
 * @param {Room} room
 */
export function watcherList(app, room) {
  if (room.watchers.length === 0) return nothing;
  const watcherRow = (/** @type {Watcher} */ watcher) => {
    const about = facts(
      watcher.id === room.you.id && gettext("You"),
      watcher.queued && gettext("Number %(place)s in the queue", { place: watcher.queued }),
      watcher.muted && gettext("Muted"),
    );
    return personRow(app, room, watcher, { about, tools: moderation(app, watcher) });
  };
  return html`<h3 id="watching">${gettext("Watching")}</h3>
    <ul class="people" aria-labelledby="watching">
      ${repeat(inQueueOrder(room), ({ id }) => id, watcherRow)}
    </ul>`;
}

/**
 * @param {App} app
 * @param {Room} room
 */
function doorSwitches(app, room) {
  return html`<div class="menu">
    ${menuSwitch("lock", gettext("Lock the room"), room.locked, (locked) =>
      app.ask("lock", { locked }),
    )}
    ${menuSwitch("bot", gettext("Watchers may take bots' seats"), room.bot_seats_open, (open) =>
      app.ask("open_bot_seats", { open }),
    )}
  </div>`;
}

/**
 * @param {App} app
 * @param {Room} room
 */
export function people(app, room) {
  /** @type {(seat: Seat, at: number) => unknown} */
  const seatRow = (seat, at) =>
    personRow(app, room, seat, {
      about: seatFacts(room, seat),
      tools: seatTools(app, room, at),
      buttons: seatButtons(app, room, at),
    });
  return html`<ol class="people" aria-label=${gettext("Seats, in order of play")}>
      ${repeat(room.seats, ({ id, name }) => id ?? name, seatRow)}
    </ol>
    ${watcherList(app, room)} ${room.you.host ? doorSwitches(app, room) : nothing}`;
}
