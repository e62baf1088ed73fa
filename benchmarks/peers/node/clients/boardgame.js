// Its socket protocol, without the client's own copy of the game, which would slow the driver.

import { once } from "node:events";
import { io } from "socket.io-client";
import { SEATS } from "../game.js";
import { post } from "./http.js";

/** @type {import("../table.js").Opener} */
export async function open(url, table) {
  const { matchID } = await post(`${url}/games/cards/create`, { numPlayers: SEATS });
  // All join first: it stores a socket's arrival late, and that could overwrite the next join.
  const players = new Map();
  for (let seat = 0; seat < SEATS; seat++) {
    const joining = { playerID: String(seat), playerName: `Player ${seat}` };
    const joined = await post(`${url}/games/cards/${matchID}/join`, joining);
    players.set(seat, joined.playerCredentials);
  }
  const senders = [];
  for (const [seat, credentials] of players) {
    const playerID = String(seat);
    const socket = io(`${url}/cards`, { transports: ["websocket"], forceNew: true });
    let stateID;
    const see = (state) => {
      stateID = state._stateID;
      table.see(seat, state.G);
    };
    socket.on("sync", (_match, { state }) => see(state));
    socket.on("update", (_match, state) => see(state));
    socket.on("disconnect", (why) => table.fail(why));
    socket.emit("sync", matchID, playerID, credentials, SEATS);
    await once(socket, "matchData");
    senders.push((type, ...args) => {
      const action = { type: "MAKE_MOVE", payload: { type, args, playerID, credentials } };
      socket.emit("update", action, stateID, matchID, playerID);
    });
  }
  return {
    move: (seat, _version, move) => senders[seat]("move", move),
    next: (seat) => senders[seat]("next"),
  };
}
