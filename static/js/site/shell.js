/** The frame of the room page: its bar, the side panels, and whichever screen is due. */

import { html, nothing } from "lit-html";
import { bar } from "site/bar.js";
import { chat } from "site/chat.js";
import { CLOSED } from "site/close-codes.js";
import { closedScreen, connectingScreen } from "site/closed.js";
import { dialog } from "site/dialogs.js";
import { pausePanel } from "site/holdups.js";
import { gettext } from "site/i18n.js";
import { trayFolder } from "site/reactions.js";
import { roundEnd } from "site/round-end.js";
import { logPanel, sidePanel } from "site/sides.js";
import { waitingRoom } from "site/waiting.js";

/** @import { App } from "site/app.js" */
/** @import { Room, Table } from "site/types.js" */

/**
 * @param {App} app
 * @param {Room} room
 * @param {Table} table
 */
function match(app, room, table) {
  const result = app.board.result(table);
  return [
    app.board.render(table),
    result ? roundEnd(app, room, table, result) : pausePanel(app, room),
  ];
}

/** @param {App} app */
export function shell(app) {
  const { room, closeCode } = app.client;
  const { table, wide } = app;
  if (closeCode !== null) return closedScreen(app, closeCode);
  if (room?.status === "expired") return closedScreen(app, CLOSED.gone);
  if (!room || (room.status !== "waiting" && !table)) return connectingScreen(app);
  return html`<div class="room ${table ? "playing" : "waiting"} ${room.seat === null ? "watching" : ""}"
      data-version=${app.client.state?.version ?? nothing} @pointerdown=${trayFolder(app)}>
      ${bar(app, room)}
      <main>${table ? match(app, room, table) : waitingRoom(app, room)}</main>
      ${wide && table ? logPanel(app) : nothing}
      ${wide ? sidePanel("chat", gettext("Chat"), chat(app)) : nothing}
    </div>
    ${dialog(app, room)}`;
}
