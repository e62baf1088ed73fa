/** Sends the player's input when it changes, at most 20 times a second. */

/** @import { Hold, InputMessage } from "arena/types.js" */

const LEAST_GAP_MS = 50;
const UNHEARD_AFTER_MS = 1000;

export class Sender {
  /** @type {Hold} */
  held = { x: 0, z: 0, block: false };

  #send;
  #attack = false;
  #skill = false;
  /** @type {number | null} Null while there is no figure to steer. */
  #seq = null;
  #tickMs = LEAST_GAP_MS;
  #sentAt = -Infinity;
  #dueAt = 0;
  #wasMoving = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {(message: InputMessage) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Hold} hold */
  hold({ x, z, block }) {
    if (x === this.held.x && z === this.held.z && block === this.held.block) return;
    this.held = { x, z, block };
    this.sendSoon();
  }

  /** @param {"melee" | "skill"} kind */
  strike(kind) {
    if (this.#seq === null) return;
    if (kind === "melee") this.#attack = true;
    else this.#skill = true;
    this.sendSoon();
  }

  /**
   * The simulation has the player's figure, and `seq` is the last input that it took.
   * @param {number} seq
   * @param {number} tickMs
   */
  hear(seq, tickMs) {
    this.#tickMs = tickMs;
    if (this.#seq === null) {
      // Counting on from there, an old number can't be taken for word of a new input.
      this.#seq = seq;
      this.sendSoon();
    } else if (this.#timer !== undefined && performance.now() >= this.#dueAt) {
      // A hidden tab's timers are slow, and the keys were let go just as it was hidden.
      this.#sendNow();
    } else if (seq !== this.#seq % 256 && performance.now() - this.#sentAt > UNHEARD_AFTER_MS) {
      this.sendSoon();
    }
  }

  /** Send nothing until the next `hear`. */
  stop() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#seq = null;
    this.#attack = this.#skill = false;
  }

  sendSoon() {
    if (this.#seq === null || this.#timer !== undefined) return;
    const since = performance.now() - this.#sentAt;
    const due = Math.max(since, LEAST_GAP_MS);
    // The server walks in whole ticks. A walk that lasts whole ticks here too needs no correcting.
    const wait = (this.#wasMoving ? Math.ceil(due / this.#tickMs) * this.#tickMs : due) - since;
    this.#dueAt = performance.now() + wait;
    if (wait > 0) this.#timer = setTimeout(() => this.#sendNow(), Math.ceil(wait));
    else this.#sendNow();
  }

  #sendNow() {
    const { x, z } = this.held;
    const [attack, skill] = [this.#attack, this.#skill];
    // A guard raised just after a strike waits its turn, or the server would discard the strike.
    const block = this.held.block && !attack && !skill;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#attack = this.#skill = false;
    this.#seq = (this.#seq ?? 0) + 1;
    this.#sentAt = performance.now();
    this.#wasMoving = !block && (x !== 0 || z !== 0);
    this.#send({ type: "input", seq: this.#seq, x, z, attack, skill, block });
    if (block !== this.held.block) this.sendSoon();
  }
}
