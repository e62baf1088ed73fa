/** The waiting room: the table itself, filling up around the invitation. */

import { html, nothing } from "lit-html";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { anotherPlayerLink, inviteCard, inviteLink } from "site/invite.js";
import { rulesSummary, settingsTitle } from "site/rules.js";
import { seatRing } from "site/seats.js";
import { notice, reconnecting } from "site/status.js";
import { takeSeat } from "site/watchers.js";

/** @import { App } from "site/app.js" */
/** @import { Room } from "site/types.js" */

/**
 * @param {App} app
 * @param {Room} room
 * @param {number} seat
 * @returns {import("site/seats.js").SeatExtras}
 */
function seatExtras(app, room, seat) {
  const flashes = app.moments.flashesAt(seat);
  const { id, bot, name } = room.seats[seat];
  if (!room.you.host || id === room.you.id) return { flashes };
  if (!bot) {
    const label = gettext("Options for %(name)s", { name });
    return { flashes, action: { label, run: () => app.open("people", id) } };
  }
  return {
    flashes,
    marks: html`<span class="seat-badge remove">${icon("close")}</span>`,
    action: {
      label: gettext("Remove %(name)s", { name }),
      run: () => app.ask("remove_bot", { seat }),
    },
  };
}

/**
 * @param {App} app
 * @param {Room} room
 */
function addBot(app, room) {
  const onSubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    app.ask("add_bot", { level: form.get("level") });
  };
  return html`<form class="add-bot" @submit=${onSubmit}>
    <select name="level" aria-label=${gettext("Bot level")}>
      ${app.page.botLevels.map(
        ({ level, label }) =>
          html`<option value=${level} ?selected=${level === "normal"}>
            ${gettext("%(level)s bot", { level: label })}
          </option>`,
      )}
    </select>
    <button class="button" ?disabled=${room.seats.length >= room.capacity}>
      ${icon("plus")}${gettext("Add bot")}
    </button>
  </form>`;
}

/**
 * @param {App} app
 * @param {Room} room
 */
function start(app, room) {
  if (app.client.offline) return reconnecting(app);
  if (room.you.host) {
    return html`<button type="button" class="button primary" aria-describedby="cannot-start"
        ?disabled=${room.cannot_start !== null} @click=${() => app.ask("start")}>
        ${gettext("Start")}
      </button>
      <p class="hint" id="cannot-start">${room.cannot_start}</p>`;
  }
  if (room.seat === null) return takeSeat(app, room);
  const name = room.seats.find((seat) => seat.host)?.name ?? gettext("the host");
  return html`<p class="hint">${gettext("Waiting for %(name)s to start…", { name })}</p>`;
}

/**
 * @param {App} app
 * @param {Room} room
 */
export function waitingRoom(app, room) {
  const { host } = room.you;
  return html`
    <div class="table">
      <div class="felt"></div>
      ${seatRing(room.seats, room.seat, (seat) => seatExtras(app, room, seat), room.capacity)}
      ${inviteCard(app.page, room)}
    </div>
    <div class="setup">
      ${notice(app)} ${inviteLink(app.page)}
      <button type="button" class="rules-summary" @click=${() => app.open(host ? "settings" : "rules")}>
        ${rulesSummary(room)}
        <span class="rules-verb">${host ? settingsTitle(app.page) : gettext("See rules")}</span>
      </button>
      ${host ? addBot(app, room) : nothing}
      ${room.seats.length < room.capacity ? anotherPlayerLink(app, room) : nothing}
      <div class="start">${start(app, room)}</div>
    </div>`;
}
