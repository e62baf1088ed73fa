/** A room on a shared screen. It takes no input, and its socket is told only what is public. */

import { RoomSocket } from "site/socket.js";
import { page, start } from "site/start.js";
import { Unattended } from "tv/unattended.js";
import { tvView } from "tv/view.js";

start({
  view: tvView,
  senses: [Unattended],
  openSocket: (listener) => new RoomSocket(page.socket, listener),
});
