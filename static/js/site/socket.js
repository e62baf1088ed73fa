/** A room's WebSocket: it reconnects by itself, and every request gets exactly one answer. */

import { gettext } from "site/i18n.js";

/** @typedef {import("site/types.js").Message} Message */

/**
 * @typedef {object} SocketListener
 * @property {(message: Message) => void} onMessage Anything that is not an answer.
 * @property {() => void} onOpen
 * @property {() => void} onDrop A reconnect follows.
 * @property {(code: number) => void} onEnd The server closed the socket for good.
 */

const FINAL_CODES = [4401, 4403, 4404, 4410];
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8000;
const HEARTBEAT_MS = 20000;
const SILENCE_MS = 8000;

/** `crypto.randomUUID` is missing on plain http. */
function randomId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** @returns {Message} */
function notConnected() {
  const message = gettext("You are offline. Try again in a moment.");
  return { type: "error", code: "unavailable", message };
}

export class RoomSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {message: Message, resolve: (answer: Message) => void}>} */
  #unanswered = new Map();
  #url;
  #listener;
  #failures = 0;
  #ended = false;
  #retryTimer = 0;
  #silenceTimer = 0;

  /**
   * @param {string} path
   * @param {SocketListener} listener
   */
  constructor(path, listener) {
    this.#url = new URL(path, location.origin.replace(/^http/, "ws"));
    this.#listener = listener;
    // A phone that slept can hold a dead socket without ever being told.
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    window.addEventListener("pageshow", () => this.check());
    window.addEventListener("online", () => this.check());
    setInterval(() => this.#ping(), HEARTBEAT_MS);
    this.#connect();
  }

  /**
   * Resolves with the ack or the error. A move outlives a dropped connection: it is sent again
   * under the same id, which the server never plays twice.
   * @param {string} type
   * @param {Record<string, unknown>} [fields]
   * @returns {Promise<Message>}
   */
  request(type, fields = {}) {
    if (!this.#isOpen()) return Promise.resolve(notConnected());
    const message = { type, id: randomId(), ...fields };
    return new Promise((resolve) => {
      this.#unanswered.set(message.id, { message, resolve });
      this.#send(message);
    });
  }

  /** Reconnect without waiting, or make sure that an open socket is alive. */
  check() {
    if (this.#socket) this.#ping();
    else if (!this.#ended) this.#connect();
  }

  /** From now on, connect as a player and not as one who only watches. */
  stopWatching() {
    this.#url.searchParams.delete("watch");
  }

  #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  #ping() {
    if (this.#isOpen()) this.request("ping");
  }

  /** @param {Message} message */
  #send(message) {
    this.#socket?.send(JSON.stringify(message));
    this.#expectReply();
  }

  #expectReply() {
    this.#silenceTimer ||= window.setTimeout(() => this.#closed(1006), SILENCE_MS);
  }

  #stopExpecting() {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = 0;
  }

  #connect() {
    clearTimeout(this.#retryTimer);
    const socket = new WebSocket(this.#url);
    socket.onopen = () => {
      for (const { message } of this.#unanswered.values()) this.#send(message);
      this.#listener.onOpen();
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#closed(event.code);
    this.#socket = socket;
    this.#expectReply();
  }

  /** @param {Message} message */
  #receive(message) {
    this.#failures = 0;
    this.#stopExpecting();
    if (message.type === "ack" || message.type === "error") {
      this.#unanswered.get(message.id)?.resolve(message);
      this.#unanswered.delete(message.id);
    } else {
      this.#listener.onMessage(message);
    }
    if (this.#unanswered.size > 0) this.#expectReply();
  }

  /** @param {number} code */
  #closed(code) {
    this.#stopExpecting();
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
      this.#socket = null;
    }
    this.#ended = FINAL_CODES.includes(code);
    for (const [id, { message, resolve }] of this.#unanswered) {
      if (message.type === "move" && !this.#ended) continue;
      this.#unanswered.delete(id);
      resolve(notConnected());
    }
    if (this.#ended) {
      this.#listener.onEnd(code);
      return;
    }
    // Jitter keeps the pages of a restarted server from all coming back at once.
    const ceiling = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#retryTimer = window.setTimeout(() => this.#connect(), ceiling * (1 - Math.random() / 2));
    this.#listener.onDrop();
  }
}
