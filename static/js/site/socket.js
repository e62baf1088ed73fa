/** A room's WebSocket: it reconnects by itself, and every request gets exactly one answer. */

import { CLOSED, isFinal, TOO_FAST } from "site/close-codes.js";
import { gettext } from "site/i18n.js";

/** @typedef {import("site/types.js").Message} Message */

/**
 * @typedef {object} SocketListener
 * @property {(message: Message) => void} onMessage Anything that is not an answer.
 * @property {() => void} onOpen The server has let the socket in.
 * @property {(code: number) => void} onDrop A reconnect follows.
 * @property {(code: number) => void} onEnd The server closed the socket for good.
 */

/**
 * @typedef {object} Pending
 * @property {Message} message
 * @property {(answer: Message) => void} resolve
 * @property {number} resends How often `unavailable` may still be met by sending it again.
 * @property {number} [resendTimer]
 */

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8000;
const TOO_FAST_RETRY_MS = 10000;
const NEW_COOKIE_MS = 1000;
const HEARTBEAT_MS = 15000;
const CONNECT_MS = 8000;
const ANSWER_MS = 5000;
const PROBE_MS = 2000;
const RESEND_MS = 1000;
const MOVE_RESENDS = 4;
/** In place of a close code, for a socket that the page gave up on. */
const SILENT = 0;

/** `crypto.randomUUID` is missing on plain http. */
function randomId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * Keeps the pages of a restarted server from all coming back at once.
 * @param {number} longest
 */
function jitter(longest) {
  return longest * (1 - Math.random() / 2);
}

/** @returns {Message} */
function notConnected() {
  const message = gettext("You are offline. Try again in a moment.");
  return { type: "error", code: "unavailable", message };
}

export class RoomSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, Pending>} */
  #unanswered = new Map();
  #listener;
  /** A socket that is turned away opens too, so only a first frame counts. */
  #admitted = false;
  #wasSignedIn = false;
  #failures = 0;
  #ended = false;
  #retryTimer = 0;
  #silenceTimer = 0;
  #giveUpAt = Infinity;

  /**
   * @param {string} path
   * @param {SocketListener} listener
   */
  constructor(path, listener) {
    /** Read at each connect. */
    this.url = new URL(path, location.origin.replace(/^http/, "ws"));
    this.#listener = listener;
    // A phone that slept can hold a dead socket without ever being told.
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    window.addEventListener("pageshow", (event) => event.persisted && this.check());
    window.addEventListener("online", () => this.check());
    window.addEventListener("offline", () => this.check());
    setInterval(() => this.request("ping"), HEARTBEAT_MS);
    this.#connect();
  }

  /**
   * Resolves with the ack or the error. A move outlives a dropped connection and a short absence
   * of the database: it is sent again under the same id, which the server never plays twice.
   * @param {string} type
   * @param {Record<string, unknown>} [fields]
   * @returns {Promise<Message>}
   */
  request(type, fields = {}) {
    if (!this.#admitted) return Promise.resolve(notConnected());
    const message = { type, id: randomId(), ...fields };
    return new Promise((resolve) => {
      const pending = { message, resolve, resends: type === "move" ? MOVE_RESENDS : 0 };
      this.#unanswered.set(message.id, pending);
      this.#send(pending);
    });
  }

  /** Reconnect without waiting, or replace the socket unless it soon shows a sign of life. */
  check() {
    if (this.#socket) {
      this.request("ping");
      this.#expectFrame(PROBE_MS);
    } else if (!this.#ended) {
      this.#connect();
    }
  }

  /** @param {Pending} pending */
  #send({ message }) {
    this.#socket?.send(JSON.stringify(message));
    this.#expectFrame(ANSWER_MS);
  }

  /** @param {number} ms An earlier limit stands. */
  #expectFrame(ms) {
    const limit = performance.now() + ms;
    if (limit >= this.#giveUpAt) return;
    this.#stopExpecting();
    this.#giveUpAt = limit;
    this.#silenceTimer = window.setTimeout(() => this.#closed(SILENT), ms);
  }

  #stopExpecting() {
    clearTimeout(this.#silenceTimer);
    this.#giveUpAt = Infinity;
  }

  #connect() {
    clearTimeout(this.#retryTimer);
    this.#socket = new WebSocket(this.url);
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = (event) => this.#closed(event.code);
    this.#expectFrame(CONNECT_MS);
  }

  #admit() {
    this.#admitted = true;
    this.#wasSignedIn = true;
    for (const pending of this.#unanswered.values()) this.#send(pending);
    this.#listener.onOpen();
  }

  /** @param {Message} message */
  #receive(message) {
    this.#stopExpecting();
    if (!this.#admitted) this.#admit();
    if (message.type === "ack" || message.type === "error") this.#takeAnswer(message);
    else this.#listener.onMessage(message);
    if (this.#unanswered.size > 0) this.#expectFrame(ANSWER_MS);
  }

  /** @param {Message} answer */
  #takeAnswer(answer) {
    // Only an answer ends the backoff: a server may greet each socket and then drop it.
    this.#failures = 0;
    const pending = this.#unanswered.get(answer.id);
    if (!pending) return;
    if (answer.code === "unavailable" && pending.resends-- > 0) {
      pending.resendTimer = window.setTimeout(() => this.#send(pending), RESEND_MS);
      return;
    }
    this.#unanswered.delete(answer.id);
    pending.resolve(answer);
  }

  /** @param {number} code */
  #closed(code) {
    this.#stopExpecting();
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#admitted = false;
    const wait = this.#waitAfter(code);
    this.#ended = wait === null;
    for (const [id, { message, resolve, resendTimer }] of this.#unanswered) {
      clearTimeout(resendTimer);
      if (message.type === "move" && !this.#ended) continue;
      this.#unanswered.delete(id);
      resolve(notConnected());
    }
    if (wait === null) {
      this.#listener.onEnd(code);
    } else {
      this.#retryTimer = window.setTimeout(() => this.#connect(), wait);
      this.#listener.onDrop(code);
    }
  }

  /**
   * @param {number} code
   * @returns {number | null} Milliseconds until the next try, or null if there is none.
   */
  #waitAfter(code) {
    if (code === CLOSED.signedOut && this.#wasSignedIn) {
      // Another tab may have signed up or changed the password, which renews the cookie.
      this.#wasSignedIn = false;
      return NEW_COOKIE_MS;
    }
    if (isFinal(code)) return null;
    if (code === SILENT) return 0;
    if (code === TOO_FAST) return jitter(TOO_FAST_RETRY_MS);
    return jitter(Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++));
  }
}
