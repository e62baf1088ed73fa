/** A match on a server. It outlives its socket, its token and, after Play now, its arena. */

import { backoff, Connection } from "arena/link/connection.js";
import { isRefusedAs, JoinRefused, UNLISTED } from "arena/link/refusals.js";
import { CLOSED, isFinal } from "site/close-codes.js";

/** @import { Door, Link, LinkListener, Wish } from "arena/link/types.js" */
/** @import { Constants, InputMessage } from "arena/types.js" */
/** @import { Message } from "site/types.js" */

/** @typedef {{class: string | null, watch: string | null}} Role How the socket comes in. */

/** @implements {Link} */
export class OnlineLink {
  solo = false;
  #door;
  #constants;
  #listener;
  #connection;
  /** @type {(() => void) | null} Ends the wait for the next try at a fresh join. */
  #wake = null;
  #isClosed = false;

  /**
   * Throws JoinRefused or NoServer.
   * @param {Door} door
   * @param {Constants} constants
   * @param {Wish} wish
   * @param {LinkListener} listener
   */
  static async open(door, constants, { hero, watch }, listener) {
    const connection = await enter(door, constants, { class: hero, watch: watch ? "1" : null });
    return new OnlineLink(door, constants, connection, listener);
  }

  /**
   * @param {Door} door
   * @param {Constants} constants
   * @param {Connection} connection
   * @param {LinkListener} listener
   */
  constructor(door, constants, connection, listener) {
    this.#door = door;
    this.#constants = constants;
    this.#listener = listener;
    this.#connection = connection;
    setTimeout(() => this.#follow(connection));
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake?.());
    window.addEventListener("online", () => this.#wake?.());
  }

  get url() {
    return this.#connection.socket.url;
  }

  /** @param {InputMessage} message */
  input(message) {
    this.#connection.socket.tell(message);
  }

  /** @type {Link["request"]} */
  request(type, fields) {
    return this.#connection.socket.request(type, fields);
  }

  retry() {
    this.#wake?.();
    this.#connection.socket.check();
  }

  close() {
    this.#isClosed = true;
    this.#connection.close();
  }

  /** @param {Connection} connection */
  #follow(connection) {
    this.#connection = connection;
    if (this.#isClosed) return connection.close();
    const listener = this.#listener;
    connection.reportTo({
      onOpen: () => listener.onOpen(),
      onSeat: (playerId) => listener.onSeat(playerId),
      onSnapshot: (snapshot) => listener.onSnapshot(snapshot),
      onMessage: (message) => this.#read(message),
      onDrop: (imposedWait) => listener.onDrop(imposedWait),
      onEnd: (code) => this.#ended(code),
    });
  }

  /** @param {Message} message */
  #read(message) {
    if (message.type !== "room" || message.game === "arena") {
      this.#listener.onMessage(message);
    } else if (this.#door.byToken) {
      // The host has changed to a card game, which only the server's own page can show.
      this.#ended(CLOSED.gone);
    } else {
      this.close();
      location.reload();
    }
  }

  /** @param {number} code */
  #ended(code) {
    this.#connection.close();
    const { anyArena, byToken } = this.#door;
    const hasWayBack = code === CLOSED.gone ? anyArena : code === CLOSED.signedOut && byToken;
    if (hasWayBack) this.#joinAfresh();
    else this.#listener.onEnd(code);
  }

  async #joinAfresh() {
    this.#listener.onDrop(null);
    const { searchParams } = this.url;
    const role = { class: searchParams.get("class"), watch: searchParams.get("watch") };
    for (let failures = 0; !this.#isClosed; failures++) {
      try {
        return this.#follow(await enter(this.#door, this.#constants, role));
      } catch (failure) {
        const code = (failure instanceof JoinRefused && failure.closeCode) || 0;
        if (this.#isClosed) return;
        // The join form, to which this leads, has the words for it.
        if (code === UNLISTED) return this.#listener.onEnd(CLOSED.signedOut);
        if (isFinal(code)) return this.#listener.onEnd(code);
      }
      await this.#pause(backoff(failures));
    }
  }

  /** @param {number} ms */
  async #pause(ms) {
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(this.#wake, ms);
    });
    this.#wake = null;
  }
}

/**
 * A token may have expired, and an arena may close just as Play now picks it. Both get a second try.
 * @param {Door} door
 * @param {Constants} constants
 * @param {Role} role
 * @returns {Promise<Connection>}
 */
async function enter(door, constants, role) {
  try {
    return await connect(door, constants, role);
  } catch (failure) {
    if (isRefusedAs(failure, CLOSED.signedOut)) door.forgetPlayer();
    else if (!(door.anyArena && isRefusedAs(failure, CLOSED.gone))) throw failure;
    return connect(door, constants, role);
  }
}

/** @type {typeof enter} */
async function connect(door, constants, role) {
  const ticket = await door.ticket();
  for (const [name, value] of Object.entries(role)) {
    if (value) ticket.url.searchParams.set(name, value);
    else ticket.url.searchParams.delete(name);
  }
  const connection = new Connection(ticket, constants);
  await connection.admitted;
  door.entered();
  return connection;
}
