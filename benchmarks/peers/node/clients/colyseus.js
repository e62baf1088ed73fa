import { Client } from "@colyseus/sdk";
import { SEATS } from "../game.js";

/**
 * @param {string} url
 * @param {string} kind
 * @param {number} count
 * @param {object} [options]
 */
export async function fillRoom(url, kind, count, options = {}) {
  const rooms = [];
  while (rooms.length < count) {
    const client = new Client(url);
    const room = await (rooms[0] ? client.joinById(rooms[0].roomId) : client.create(kind, options));
    // Or it warns of each snapshot that comes while the others join.
    room.onMessage("*", () => undefined);
    rooms.push(room);
  }
  return rooms;
}

/** @type {import("../table.js").Opener} */
export async function open(url, table) {
  const rooms = await fillRoom(url, "cards", SEATS);
  rooms.forEach((room, seat) => {
    room.onMessage("state", (frame) => table.see(seat, frame));
    room.onMessage("refused", () => table.fail("refused"));
    room.onLeave((why) => table.fail(`closed with ${why}`));
  });
  rooms[0].send("start");
  return {
    move: (seat, version, move) => rooms[seat].send("move", { version, move }),
    next: (seat) => rooms[seat].send("next"),
  };
}
