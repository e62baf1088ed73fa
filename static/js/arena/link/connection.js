/** A socket to one arena. Once it has been let in, it comes back by itself after a drop. */

import { waitForAnswer } from "arena/link/patience.js";
import { failureOf, NoServer, UNLISTED } from "arena/link/refusals.js";
import { SnapshotReader } from "arena/snapshots.js";
import { CLOSED } from "site/close-codes.js";
import { RoomSocket } from "site/socket.js";

/** @import { LinkListener, Ticket } from "arena/link/types.js" */
/** @import { Constants } from "arena/types.js" */
/** @import { Message } from "site/types.js" */

const FIRST_RETRY_MS = 1500;
const LONGEST_RETRY_MS = 10000;
/** Gentle enough for four tries while the seat is held. */
const RETRY_GROWTH = 1.5;
/** Keeps the pages of a restarted server from all coming back at once. */
const RETRY_SPREAD = 0.15;
const QUIET_MS = 750;

/**
 * Rule 32.
 * @param {number} failures
 */
export function backoff(failures) {
  const wait = FIRST_RETRY_MS * RETRY_GROWTH ** failures;
  return Math.min(LONGEST_RETRY_MS, wait * (1 + Math.random() * RETRY_SPREAD));
}

export class Connection {
  #constants;
  /** @type {LinkListener | null} */
  #listener = null;
  /** @type {((listener: LinkListener) => void)[]} What happened before anyone was listening. */
  #backlog = [];
  /** @type {SnapshotReader | null} Null while the line is down. */
  #reader = null;
  /** @type {number | null | undefined} Undefined until this socket's first `room`. */
  #playerId;
  /** @type {((failure?: Error) => void) | null} Null once the first try is over. */
  #settle = null;
  #hasHeard = false;
  #isClosed = false;
  #watchdog;

  /**
   * @param {Ticket} ticket
   * @param {Constants} constants
   */
  constructor({ url, protocols }, constants) {
    this.#constants = constants;
    /** @type {Promise<void>} If it rejects, with JoinRefused or NoServer, the socket is closed. */
    this.admitted = new Promise((resolve, reject) => {
      const stopWaiting = waitForAnswer(() => this.#settle?.(new NoServer()));
      this.#settle = (failure) => {
        this.#settle = null;
        stopWaiting();
        if (!failure) return resolve();
        this.close();
        reject(failure);
      };
    });
    this.socket = new RoomSocket(
      url,
      {
        onOpen: () => this.#opened(),
        onMessage: (message) => this.#read(message),
        onBytes: (frame) => this.#readSnapshot(frame),
        onDrop: (wait, code) =>
          this.#lost(failureOf(code, wait), (to) =>
            code === UNLISTED ? to.onEnd(CLOSED.signedOut) : to.onDrop(wait),
          ),
        onEnd: (code) => this.#lost(failureOf(code), (to) => to.onEnd(code)),
      },
      { protocols, backoff },
    );
    this.#watchdog = setInterval(() => this.#checkPulse(), QUIET_MS);
  }

  /** @param {LinkListener} listener */
  reportTo(listener) {
    this.#listener = listener;
    for (const news of this.#backlog.splice(0)) this.#report(news);
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    clearInterval(this.#watchdog);
    this.socket.close();
  }

  /** @param {(listener: LinkListener) => void} news */
  #report(news) {
    if (this.#isClosed) return;
    if (this.#listener) news(this.#listener);
    else this.#backlog.push(news);
  }

  #opened() {
    this.#reader = new SnapshotReader(this.#constants);
    this.#playerId = undefined;
    this.#hasHeard = true;
    this.#settle?.();
    // An answer is what starts the backoff afresh, and inputs get none.
    this.socket.request("ping");
    this.#report((to) => to.onOpen());
  }

  /** @param {Message} message */
  #read(message) {
    this.#report((to) => to.onMessage(message));
    if (message.type !== "room") return;
    const playerId = message.seat === null ? null : message.you.id;
    if (playerId !== this.#playerId) this.#report((to) => to.onSeat(playerId));
    this.#playerId = playerId;
  }

  /** @param {ArrayBuffer} frame */
  #readSnapshot(frame) {
    this.#hasHeard = true;
    const snapshot = this.#reader?.read(frame);
    if (snapshot) this.#report((to) => to.onSnapshot(snapshot));
  }

  /**
   * @param {Error} failure
   * @param {(listener: LinkListener) => void} news
   */
  #lost(failure, news) {
    this.#reader = null;
    if (this.#settle) this.#settle(failure);
    else this.#report(news);
  }

  /** Snapshots never pause on a good line. If it is only the arena that has, a ping is answered. */
  #checkPulse() {
    if (this.#reader && !this.#hasHeard) this.socket.check();
    this.#hasHeard = false;
  }
}
