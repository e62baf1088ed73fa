import { randomUUID } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { frame, SEATS, start } from "../game.js";

/**
 * Nobody plays: the first seat sends one view again and again, under a new version.
 * @type {import("../table.js").Opener}
 */
export async function open(url, table) {
  const address = `${url}/${randomUUID()}`;
  const sockets = [];
  for (let seat = 0; seat < SEATS; seat++) {
    const socket = new WebSocket(address);
    socket.on("close", (why) => table.fail(`closed with ${why}`));
    socket.on("message", (text) => table.see(seat, JSON.parse(text)));
    await once(socket, "open");
    sockets.push(socket);
  }
  const view = frame(start(), 0);
  const show = (version) => sockets[0].send(JSON.stringify({ ...view, version }));
  show(0);
  return { move: (_seat, version) => show(version + 1), next: () => {} };
}
