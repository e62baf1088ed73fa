// In memory, or on Postgres if DATABASE_URL is set. Each choice here is the cheaper one for it.

import { PostgresStore } from "bgio-postgres";
import { ActivePlayers, INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server, SocketIO } from "boardgame.io/dist/cjs/server.js";
import { apply, frame, getReady, start } from "../game.js";

const game = {
  name: "cards",
  setup: start,
  disableUndo: true,
  // The game keeps its own turn, so no move pays for the framework's.
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: ({ G, playerID }) => frame(G, Number(playerID)),
  moves: {
    move: {
      move: ({ G, playerID }, move) =>
        apply(G, Number(playerID), move) ? undefined : INVALID_MOVE,
      client: false,
    },
    next: {
      move: ({ G, playerID }) => getReady(G, Number(playerID)),
      client: false,
      ignoreStaleStateID: true,
    },
  },
};

const { DATABASE_URL, PORT } = process.env;
const server = Server({
  games: [game],
  origins: false,
  transport: new SocketIO({ socketOpts: { pingInterval: 20_000, perMessageDeflate: false } }),
  db: DATABASE_URL && new PostgresStore(DATABASE_URL, { logging: false, pool: { max: 16 } }),
});
// `run` hands this to `listen` as it is.
await server.run({ port: { host: "127.0.0.1", port: Number(PORT) } });
