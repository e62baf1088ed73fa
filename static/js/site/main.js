/** The room's page. */

import { SENSES } from "site/senses.js";
import { shell } from "site/shell.js";
import { RoomSocket } from "site/socket.js";
import { page, start } from "site/start.js";

start({
  view: shell,
  senses: SENSES,
  openSocket: (listener) => new RoomSocket(page.socket, listener),
});
