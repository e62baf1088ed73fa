import { once } from "node:events";
import WebSocket from "ws";
import { SEATS } from "../game.js";
import { post } from "./http.js";

const OUT_OF_REACH = 5000;
let sent = 0;

/** @type {import("../table.js").Opener} */
export async function open(url, table) {
  const sockets = [];
  const room = {
    game: "uno",
    public: true,
    rules: table.isEndless ? { target: OUT_OF_REACH } : {},
  };
  let code;
  for (let seat = 0; seat < SEATS; seat++) {
    const { token } = await post(`${url}/api/v1/guests`, { name: `Player ${seat}` });
    const headers = { Authorization: `Bearer ${token}` };
    code ??= (await post(`${url}/api/v1/rooms`, room, headers)).code;
    const socket = new WebSocket(`${url}/ws/v1/rooms/${code}`, { headers });
    socket.on("close", (why) => table.fail(`closed with ${why}`));
    socket.on("message", (text) => {
      const frame = JSON.parse(text);
      if (frame.type === "state") table.see(seat, frame);
      if (frame.type === "error") table.fail(frame.code);
    });
    await once(socket, "message");
    sockets.push(socket);
  }
  const send = (seat, frame) => sockets[seat].send(JSON.stringify({ ...frame, id: `${sent++}` }));
  send(0, { type: "start" });
  return {
    move: (seat, version, move) => send(seat, { type: "move", version, move }),
    next: (seat) => send(seat, { type: "next" }),
  };
}
