/** What is drawn of the curtain: the panel in place of the hand, and the button that ends a look. */

import { Curtain, passText } from "hot-seat/curtain.js";
import { html, nothing } from "lit-html";
import { avatar } from "site/avatar.js";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { sentences } from "site/log.js";
import { notice, reconnecting, statusLine } from "site/status.js";

/** @import { App } from "site/app.js" */
/** @import { Markup, Room, Table } from "site/types.js" */

/** The style sheet shows as many of these as the screen has room for. */
const RECENT_MOVES = 5;

/**
 * A button that only a fresh, deliberate press works.
 * @param {Curtain} curtain
 * @param {"show" | "hide"} does
 * @param {unknown} label
 * @param {() => void} run
 */
function guardedButton(curtain, does, label, run) {
  /** @param {Event & {repeat?: boolean}} press */
  const onPress = ({ repeat }) => (curtain.isGuarded || repeat) && curtain.guard();
  return html`<button type="button" class="button primary" data-curtain=${does}
    aria-disabled=${curtain.isGuarded} aria-describedby=${does === "show" ? "curtain-title" : nothing}
    @pointerdown=${onPress} @keydown=${onPress} @click=${() => curtain.isGuarded || run()}>
    ${label}
  </button>`;
}

/** @param {App} app */
function recentMoves(app) {
  const lines = sentences(app, app.client.log).slice(-RECENT_MOVES);
  const title = gettext("Show the moves so far");
  return html`<button type="button" class="curtain-moves" title=${title} data-opens="log"
    @click=${() => app.open("log")}>${lines.map((line) => html`<span>${line}</span> `)}</button>`;
}

/**
 * @param {App} app
 * @param {Room} room
 * @param {number} turn
 */
function wayOn(app, { seats }, turn) {
  if (app.client.offline) return reconnecting(app);
  if (seats[turn].bot)
    return html`<span class="thinking" aria-hidden="true"><i></i><i></i><i></i></span>`;
  const curtain = app.sense(Curtain);
  const label = [icon("eye"), gettext("Show my cards")];
  return guardedButton(curtain, "show", label, () => curtain.show(turn));
}

/**
 * @param {App} app
 * @param {Room} room
 * @param {number | null} turn
 */
export function curtainPanel(app, room, turn) {
  if (turn === null) return html`<div class="curtain"></div>`;
  const seat = room.seats[turn];
  const { name } = seat;
  return html`<section class="curtain" aria-labelledby="curtain-title">
    <header>
      ${avatar(seat)}
      <h2 id="curtain-title">${seat.bot ? gettext("%(name)s is playing", { name }) : passText(name)}</h2>
    </header>
    ${recentMoves(app)}
    <footer>${notice(app)} ${wayOn(app, room, turn)}</footer>
  </section>`;
}

/**
 * The curtain says all that a watcher's status would, and there is no seat to offer.
 * @param {App} app
 * @returns {Partial<Table>}
 */
export function tableParts(app) {
  /** @type {(prompt: string, yourTurn: boolean) => Markup} */
  const status = (prompt, yourTurn) => {
    const { room, state } = app.client;
    if (room?.seat === null) return html``;
    const curtain = app.sense(Curtain);
    if (!curtain.waitsForYou) return statusLine(app, prompt, yourTurn);
    const done = guardedButton(curtain, "hide", gettext("Hide my cards"), () => curtain.hide());
    const text = state?.legal.length ? prompt : gettext("Take a look first");
    return statusLine(app, text, false, done);
  };
  return { status, watching: () => html`` };
}
