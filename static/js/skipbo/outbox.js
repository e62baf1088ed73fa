/**
 * Moves on their way. A turn is many quick moves, so on a slow line one is often made before the
 * last is answered. It then waits, and is dropped unless all before it were accepted.
 */

/** @import { Refusal } from "site/types.js" */

/** The state follows its ack at once, unless the line drops or the board is replaced. */
const STATE_DUE_MS = 400;

export class Outbox {
  /** @type {{source: string | null} | null} The move that the server has yet to answer. */
  sending = null;
  /** @type {{source: string, release: (mayGo: boolean) => void}[]} Oldest first. */
  #waiting = [];
  #onState = () => {};

  /** @param {string} source */
  has(source) {
    return [this.sending, ...this.#waiting].some((move) => move?.source === source);
  }

  /**
   * @param {string} source
   * @returns {Promise<boolean>} True once the table shows every earlier move; false if dropped.
   */
  wait(source) {
    return new Promise((release) => this.#waiting.push({ source, release }));
  }

  dropWaiting() {
    for (const { release } of this.#waiting.splice(0)) release(false);
  }

  noteState() {
    this.#onState();
  }

  /**
   * @param {string | null} source
   * @param {() => Promise<Refusal | null>} request
   */
  async send(source, request) {
    this.sending = { source };
    const state = new Promise((arrive) => {
      this.#onState = () => arrive(true);
    });
    const refusal = await request();
    const overdue = () => new Promise((end) => setTimeout(end, STATE_DUE_MS, false));
    const isShown = !refusal && (await Promise.race([state, overdue()]));
    this.sending = null;
    if (isShown) this.#waiting.shift()?.release(true);
    else this.dropWaiting();
    return refusal;
  }
}
