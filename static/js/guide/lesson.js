/** Stands in for a room's socket. It accepts the move that each step asks for, or one as good. */

import { gettext } from "site/i18n.js";

/** @import { SocketListener } from "site/socket.js" */
/** @import { GameEvent, Message } from "site/types.js" */

/**
 * @typedef {object} Step
 * @property {string} move
 * @property {string} say
 * @property {string} hint
 * @property {string} praise
 * @property {Message[]} states After the learner's move, then after each reply.
 */

/** @typedef {{opening: Message[], steps: Step[]}} Script What the server's engine made of it. */

/**
 * A game's `guide.js` may export `adapt`. Given the steps to come and a move that the first doesn't
 * ask for, it returns them as they would run with that move, or null if the move is not as good.
 * @typedef {(steps: Step[], move: string, view: any) => Step[] | null} Adapt
 */

/** The first is longer, so that the praise can be read. */
const FIRST_REPLY_MS = 1400;
const REPLY_MS = 1000;

/** @param {string} message */
function refusal(message) {
  return { type: "error", code: "illegal_move", message };
}

export class Lesson {
  url = new URL(location.href);
  /** How many steps are behind the learner. */
  done = 0;
  /** @type {"say" | "hint" | "praise"} Which of the step's lines applies. */
  mood = "say";

  #script;
  #adapt;
  #listener = /** @type {SocketListener} */ ({});
  /** @type {GameEvent[]} */
  #log = [];

  /**
   * @param {Script} script
   * @param {Adapt} [adapt]
   */
  constructor(script, adapt) {
    this.#adapt = adapt;
    this.#script = script;
  }

  get length() {
    return this.#script.steps.length;
  }

  get step() {
    return this.#script.steps[this.mood === "praise" ? this.done - 1 : this.done];
  }

  /** @param {SocketListener} listener */
  open(listener) {
    this.#listener = listener;
    queueMicrotask(() => {
      listener.onOpen();
      for (const frame of this.#script.opening) listener.onMessage(frame);
    });
    return this;
  }

  /**
   * @param {string} type
   * @param {Record<string, unknown>} [fields]
   * @returns {Promise<Message>}
   */
  async request(type, fields = {}) {
    if (type !== "move") return { type: "ack", events: [...this.#log] };
    if (this.mood === "praise") return refusal(gettext("Wait for your turn."));
    if (fields.move !== this.step.move && !this.#follow(String(fields.move))) {
      this.nudge();
      return refusal(gettext("Not quite. Follow the pointer."));
    }
    const { states } = this.step;
    this.done += 1;
    this.mood = "praise";
    this.#show(states, FIRST_REPLY_MS);
    return { type: "ack" };
  }

  /** There is no connection to lose. */
  check() {}

  /** The learner tried something else. */
  nudge() {
    if (this.mood === "say") this.mood = "hint";
  }

  /**
   * Change the rest of the lesson to suit another move, if that is as good.
   * @param {string} move
   */
  #follow(move) {
    const { opening, steps } = this.#script;
    const latest = (steps[this.done - 1]?.states ?? opening).at(-1);
    const adapted = this.#adapt?.(steps.slice(this.done), move, latest?.view);
    if (adapted) steps.splice(this.done, adapted.length, ...adapted);
    return Boolean(adapted);
  }

  /**
   * @param {Message[]} states
   * @param {number} pause Before the second of them.
   */
  #show([state, ...later], pause) {
    if (later.length > 0) setTimeout(() => this.#show(later, REPLY_MS), pause);
    else if (this.done < this.length) this.mood = "say";
    this.#log.push(...state.events);
    this.#listener.onMessage(state);
  }
}
