/** The page of a game on one device: the game's own board, with a curtain and no room around it. */

import { Curtain, hasCurtain } from "hot-seat/curtain.js";
import { newGameAddress } from "hot-seat/menu.js";
import { curtainPanel } from "hot-seat/panel.js";
import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { keyed } from "lit-html/directives/keyed.js";
import { barOpener, roundButton } from "site/bar.js";
import { requestButton } from "site/buttons.js";
import { CLOSED } from "site/close-codes.js";
import { closedScreen, connectingScreen } from "site/closed.js";
import { dialog } from "site/dialogs.js";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { roundEnd } from "site/round-end.js";
import { logPanel, scorePanel } from "site/sides.js";
import { notice, reconnecting } from "site/status.js";

/** @import { App } from "site/app.js" */
/** @import { Room, Table } from "site/types.js" */

/**
 * Whose cards these are, and the way to hide them in the middle of a turn.
 * @param {App} app
 * @param {Room} room
 */
function holder(app, room) {
  if (room.seat === null || !hasCurtain(room)) return nothing;
  const { name } = room.seats[room.seat];
  return html`<button type="button" class="bar-chip holder" title=${gettext("Hide my cards")}
    aria-label=${gettext("%(name)s: hide my cards", { name })}
    @click=${() => app.sense(Curtain).hide()}><bdi>${name}</bdi>${icon("eye")}</button>`;
}

/**
 * @param {App} app
 * @param {Room} room
 * @param {Table} table
 */
function bar(app, room, table) {
  return html`<header class="bar" data-zone="bar">
    ${barOpener(app, "menu", gettext("Menu"))}
    <h1 class=${app.wide ? "" : "visually-hidden"}>${app.page.gameName}</h1>
    ${roundButton(app, table)}
    <div class="bar-end">${holder(app, room)}</div>
  </header>`;
}

/**
 * Everyone is here, so one tap goes on.
 * @param {App} app
 * @param {Room} room
 */
function onward(app, room) {
  const isOver = room.status === "finished";
  const next = requestButton(app, "next", isOver ? gettext("Rematch") : gettext("Next round"));
  const others = html`<div class="sheet-buttons">
    <a class="button" href=${app.page.home}>${gettext("Leave")}</a>
    <a class="button" href=${newGameAddress(app)}>${gettext("New game")}</a>
  </div>`;
  return html`${notice(app)} ${isOver ? others : nothing}
    <div class="sheet-buttons onward">${app.client.offline ? reconnecting(app) : next}</div>`;
}

/** @param {App} app */
export function hotSeatView(app) {
  const { room, state, closeCode } = app.client;
  const { table, board } = app;
  const curtain = app.sense(Curtain);
  if (closeCode !== null) return closeCode === CLOSED.gone ? nothing : closedScreen(app, closeCode);
  if (!room || !state || !table || curtain.isOverdue) return connectingScreen(app);
  const result = board.result(table);
  const watching = room.seat === null;
  // The second half of a double tap on the curtain must not land on a card or a button.
  const settling = curtain.isGuarded && !watching && !curtain.waitsForYou;
  const classes = { watching, settling, hiding: curtain.isHiding };
  return html`<div class="room playing hot-seat ${classMap(classes)}" data-version=${state.version}>
      ${bar(app, room, table)}
      <main>
        ${keyed(board, board.render(table))}
        ${watching ? curtainPanel(app, room, state.turn) : nothing}
        ${result ? roundEnd(app, room, table, result, onward) : nothing}
      </main>
      ${app.wide ? [logPanel(app), scorePanel(app, table)] : nothing}
    </div>
    ${dialog(app, room)}`;
}
