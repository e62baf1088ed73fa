/** The waiting room: the table itself, filling up around the invitation. */

import { html, nothing } from "lit-html";
import { requestButton } from "site/buttons.js";
import { gettext, ngettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { anotherPlayerLink, inviteCard, inviteLink } from "site/invite.js";
import { rulesSummary } from "site/rules.js";
import { seatRing } from "site/seats.js";
import { settingsTitle } from "site/settings.js";
import { notice, reconnecting } from "site/status.js";
import { partnersText, teamBadge } from "site/teams.js";
import { countdown, isPast } from "site/time.js";
import { takeSeat } from "site/watchers.js";

/** @import { App } from "site/app.js" */
/** @import { Room } from "site/types.js" */

/**
 * @param {App} app
 * @param {Room} room
 * @param {number} seat
 * @returns {{label: string, run: () => void, badge?: "pencil" | "close"} | undefined}
 */
function seatAction(app, room, seat) {
  const { id, bot, name } = room.seats[seat];
  if (seat === room.seat) {
    return { label: gettext("Change avatar"), run: () => app.open("avatar"), badge: "pencil" };
  }
  if (!room.you.host) return undefined;
  if (!bot) {
    return { label: gettext("Options for %(name)s", { name }), run: () => app.open("people", id) };
  }
  const run = () => app.ask("remove_bot", { seat });
  return { label: gettext("Remove %(name)s", { name }), run, badge: "close" };
}

/**
 * @param {App} app
 * @param {Room} room
 * @param {number} seat
 * @returns {import("site/seats.js").SeatExtras}
 */
function seatExtras(app, room, seat) {
  const action = seatAction(app, room, seat);
  const badge = action?.badge && html`<span class="seat-tool">${icon(action.badge)}</span>`;
  const level = app.page.botLevels.find((one) => one.level === room.seats[seat].level);
  const levelTag = level && html`<span class="seat-level">${level.label}</span>`;
  const marks = html`${badge}${teamBadge(room.seats[seat])}${levelTag}`;
  return { flashes: app.moments.flashesAt(seat), action, marks };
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

/** @param {Room} room */
function headcount({ seats, capacity }) {
  const taken = seats.length;
  return ngettext(
    "%(taken)s of %(count)s seat taken",
    "%(taken)s of %(count)s seats taken",
    capacity,
    { taken },
  );
}

/**
 * For a room that quick play led to: a countdown, then one tap to start.
 * @param {App} app
 * @param {Room} room
 */
function botOffer(app, { bot_offer: offer, you }) {
  // With no bots to add, the host's own Start does the same.
  if (!offer?.at || (you.host && offer.bots === 0)) return nothing;
  const label = offer.bots
    ? ngettext("Start with %(count)s bot", "Start with %(count)s bots", offer.bots)
    : gettext("Start now");
  return html`<div class="bot-offer">
    <span role="status">
      ${isPast(offer.at) ? gettext("Tired of waiting?") : gettext("Looking for players…")}
    </span>
    ${
      isPast(offer.at)
        ? requestButton(app, "start_with_bots", label)
        : html`<span role="timer">${countdown(offer.at)}</span>`
    }
  </div>`;
}

/**
 * A notice takes the place of the hint here, so it covers nothing and moves no button.
 * @param {App} app
 * @param {Room} room
 */
function start(app, room) {
  if (app.client.offline) return reconnecting(app);
  const partners = partnersText(room);
  if (room.you.host) {
    return html`${notice(app)}
      <p class="hint" id="start-hint">${room.cannot_start ?? (partners || headcount(room))}</p>
      <button type="button" class="button primary" aria-describedby="start-hint" data-does="start"
        ?disabled=${room.cannot_start !== null} @click=${() => app.ask("start")}>
        ${gettext("Start")}
      </button>`;
  }
  if (room.seat === null) return html`${notice(app)}${takeSeat(app, room)}`;
  const name = room.seats.find((seat) => seat.host)?.name ?? gettext("the host");
  return html`${notice(app)}
    <p class="hint">${partners} ${gettext("Waiting for %(name)s to start…", { name })}</p>`;
}

/**
 * @param {App} app
 * @param {Room} room
 */
export function waitingRoom(app, room) {
  const { host } = room.you;
  // Full teams sit as they will play, with partners opposite.
  const places = room.teams.length > 0 && !room.cannot_start ? room.seats.length : room.capacity;
  return html`
    <div class="table">
      <div class="felt"></div>
      ${seatRing(room.seats, room.seat, (seat) => seatExtras(app, room, seat), places)}
      ${inviteCard(app.page, room)}
    </div>
    <div class="setup">
      ${botOffer(app, room)}
      ${inviteLink(app.page)}
      <button type="button" class="rules-summary" @click=${() => app.open(host ? "settings" : "rules")}>
        ${rulesSummary(room)}
        <span class="rules-verb">${host ? settingsTitle(app.page) : gettext("See rules")}</span>
      </button>
      ${host ? addBot(app, room) : nothing}
      ${room.seats.length < room.capacity ? anotherPlayerLink(app, room) : nothing}
      <div class="start">${start(app, room)}</div>
    </div>`;
}
