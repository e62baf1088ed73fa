/** A room's WebSocket: it reconnects by itself, and every request gets exactly one answer. */

import { CLOSED, isFinal, OTHER_PAGE, TOO_FAST } from "site/close-codes.js";
import { gettext } from "site/i18n.js";

/** @typedef {import("site/types.js").Message} Message */

/**
 * @typedef {object} SocketListener
 * @property {(message: Message) => void} onMessage Anything that is not an answer.
 * @property {() => void} onOpen The server has let the socket in.
 * @property {(imposedWait: number | null, code: number) => void} onDrop A reconnect follows. The
 *   server may have imposed a wait, in milliseconds.
 * @property {(code: number) => void} onEnd The server closed the socket for good.
 * @property {(frame: ArrayBuffer) => void} [onBytes]
 */

/**
 * @typedef {object} SocketOptions
 * @property {string[]} [protocols]
 * @property {(failures: number) => number} [backoff] Milliseconds until the next try.
 */

/**
 * @typedef {object} Pending
 * @property {Message} message
 * @property {(answer: Message) => void} resolve
 * @property {number} resends How often a passing refusal may still be met by sending it again.
 * @property {number} resendTimer 0 while it is on its way.
 */

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8000;
const TOO_FAST_WAIT_MS = 5000;
const TOO_FAST_SPREAD_MS = 2000;
const NEW_COOKIE_MS = 1000;
const HEARTBEAT_MS = 15000;
const CONNECT_MS = 8000;
const ANSWER_MS = 5000;
const PROBE_MS = 2000;
const RESEND_MS = 1000;
const LONGEST_RESEND_MS = 3000;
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

/** @param {number} failures */
function doubling(failures) {
  return jitter(Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures));
}

/**
 * @param {Message} answer
 * @returns {number | null} Milliseconds until the refusal may have passed, if that is soon.
 */
function resendWait({ code, retry_after: seconds }) {
  if (code === "unavailable") return RESEND_MS;
  return code === "rate_limited" && seconds * 1000 <= LONGEST_RESEND_MS ? seconds * 1000 : null;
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
  #options;
  #heartbeat;
  /** A socket that is turned away opens too, so only its first `room` counts. */
  #admitted = false;
  #wasSignedIn = false;
  #failures = 0;
  #imposedWait = TOO_FAST_WAIT_MS;
  #ended = false;
  #retryTimer = 0;
  #silenceTimer = 0;
  #giveUpAt = Infinity;

  /**
   * @param {string | URL} path
   * @param {SocketListener} listener
   * @param {SocketOptions} [options]
   */
  constructor(path, listener, options = {}) {
    /** Read at each connect. */
    this.url = new URL(path, location.origin.replace(/^http/, "ws"));
    this.#listener = listener;
    this.#options = options;
    // A phone that slept can hold a dead socket without ever being told.
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    window.addEventListener("pageshow", (event) => event.persisted && this.check());
    window.addEventListener("online", () => this.check());
    window.addEventListener("offline", () => this.check());
    this.#heartbeat = setInterval(() => this.request("ping"), HEARTBEAT_MS);
    this.#connect();
  }

  /**
   * Resolves with the ack or the error. A move outlives a dropped connection and a passing
   * refusal: it is sent again under the same id, which the server never plays twice.
   * @param {string} type
   * @param {Record<string, unknown>} [fields]
   * @returns {Promise<Message>}
   */
  request(type, fields = {}) {
    if (!this.#admitted) return Promise.resolve(notConnected());
    const message = { type, id: randomId(), ...fields };
    return new Promise((resolve) => {
      const resends = type === "move" ? MOVE_RESENDS : 0;
      const pending = { message, resolve, resends, resendTimer: 0 };
      this.#unanswered.set(message.id, pending);
      this.#send(pending);
    });
  }

  /** @param {object} message One that gets no answer. It is lost while the line is down. */
  tell(message) {
    if (this.#admitted) this.#write(message);
  }

  /** For good. The listener hears of it as of any end. */
  close() {
    clearTimeout(this.#retryTimer);
    clearInterval(this.#heartbeat);
    this.#closed(CLOSED.gone);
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
  #send(pending) {
    pending.resendTimer = 0;
    this.#write(pending.message);
    this.#expectFrame(ANSWER_MS);
  }

  /** @param {object} message */
  #write(message) {
    // A socket can be closing for a while before the page is told.
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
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
    this.#socket = new WebSocket(this.url, this.#options.protocols);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onmessage = ({ data }) => {
      this.#stopExpecting();
      if (typeof data === "string") this.#receive(JSON.parse(data));
      else this.#listener.onBytes?.(data);
      this.#expectMore();
    };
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
    if (!this.#admitted && message.type === "room") this.#admit();
    if (message.type === "ack" || message.type === "error") this.#takeAnswer(message);
    else this.#listener.onMessage(message);
  }

  #expectMore() {
    const isOwed = [...this.#unanswered.values()].some(({ resendTimer }) => !resendTimer);
    if (this.#socket && (isOwed || !this.#admitted)) this.#expectFrame(ANSWER_MS);
  }

  /** @param {Message} answer */
  #takeAnswer(answer) {
    // This comes just before the socket is closed as too fast.
    if (answer.id === null && answer.retry_after) this.#imposedWait = answer.retry_after * 1000;
    const pending = this.#unanswered.get(answer.id);
    if (!pending) return;
    // Only an answer ends the backoff: a server may greet each socket and then drop it.
    this.#failures = 0;
    const wait = resendWait(answer);
    if (wait !== null && pending.resends-- > 0) {
      pending.resendTimer = window.setTimeout(() => this.#send(pending), wait);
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
      this.#listener.onDrop(code === TOO_FAST ? wait : null, code);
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
    // This page is being reloaded, and must not enter the new game in the meantime.
    if (code === OTHER_PAGE) return LONGEST_RETRY_MS;
    if (code === TOO_FAST) return this.#imposedWait + jitter(TOO_FAST_SPREAD_MS);
    return (this.#options.backoff ?? doubling)(this.#failures++);
  }
}
