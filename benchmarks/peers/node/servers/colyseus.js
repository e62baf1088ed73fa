// Views go out as messages: a schema's patches would be smaller, and wait for the next patch.

import { matchMaker, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { apply, frame, getReady, SEATS, start } from "../game.js";

const TICK_MS = 50;

class Cards extends Room {
  maxClients = SEATS;

  onCreate() {
    this.patchRate = null;
    this.game = start();
    this.onMessage("move", (client, { version, move }) => {
      const isCurrent = version === this.game.version;
      if (isCurrent && apply(this.game, this.clients.indexOf(client), move)) this.showAll();
      else client.send("refused");
    });
    this.onMessage("next", (client) => {
      getReady(this.game, this.clients.indexOf(client));
      this.showAll();
    });
    this.onMessage("start", () => this.showAll());
  }

  showAll() {
    this.clients.forEach((client, seat) => {
      client.send("state", frame(this.game, seat));
    });
  }
}

/** It carries an arena's traffic and simulates nothing. */
class Arena extends Room {
  /** @param {{snapshotBytes: number}} options */
  onCreate({ snapshotBytes }) {
    this.patchRate = null;
    this.onMessage("input", (client, input) => {
      client.userData = input;
    });
    this.setTimestep(() => this.broadcastBytes(0, new Uint8Array(snapshotBytes), {}), TICK_MS);
  }
}

const transport = new WebSocketTransport({ pingInterval: 20_000 });
const server = new Server({ transport, greet: false });
matchMaker.defineRoomType("cards", Cards);
matchMaker.defineRoomType("arena", Arena);
await server.listen(Number(process.env.PORT), "127.0.0.1");
