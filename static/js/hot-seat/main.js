/** The page of a game on one device. */

import { Curtain } from "hot-seat/curtain.js";
import { DIALOGS, Ending } from "hot-seat/menu.js";
import { tableParts } from "hot-seat/panel.js";
import { openSocket } from "hot-seat/socket.js";
import { hotSeatView } from "hot-seat/view.js";
import { SENSES } from "site/senses.js";
import { page, start } from "site/start.js";

start({
  view: hotSeatView,
  // The curtain is first, so that it silences the last person's words before any new ones.
  senses: [Curtain, ...SENSES, Ending],
  openSocket: (listener) => openSocket(page.socket, listener),
  dialogs: DIALOGS,
  tableParts,
});
