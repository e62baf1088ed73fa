/** A one-player match on the JavaScript engine, for when there is no server (rule 33). */

import { Simulation } from "arena/engine/simulation.js";
import { viewOf } from "arena/engine/view.js";
import { gettext } from "site/i18n.js";

/** @import { Command } from "arena/engine/commands.js" */
/** @import { Link, LinkListener, Wish } from "arena/link/types.js" */
/** @import { Constants, Hero, InputMessage } from "arena/types.js" */

const YOU = 1;
const MOST_CATCH_UP = 5;

/** @implements {Link} */
export class SoloLink {
  solo = true;
  url = new URL(location.href);
  #simulation;
  #listener;
  #tickMs;
  #name;
  /** @type {Command[]} */
  #commands = [];
  #dueAt = 0;
  #timer;
  #closing = new AbortController();

  /**
   * @param {Constants} constants
   * @param {Wish} wish
   * @param {LinkListener} listener
   */
  constructor(constants, { name, hero }, listener) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.#simulation = new Simulation(constants, constants.options, seed);
    this.#listener = listener;
    this.#tickMs = constants.tick_ms;
    this.#name = name.trim() || gettext("You");
    this.#commands.push({ type: "join", id: YOU, name: this.#name, hero });
    this.#timer = setTimeout(() => this.#begin());
  }

  /** @param {InputMessage} message */
  input(message) {
    this.#commands.push({ ...message, id: YOU });
  }

  /** @type {Link["request"]} */
  async request(type, fields = {}) {
    const commands = this.#commandsFor(type, fields);
    if (!commands) {
      return { type: "error", code: "not_allowed", message: gettext("You can't do that now.") };
    }
    this.#commands.push(...commands);
    return { type: "ack" };
  }

  retry() {}

  close() {
    clearTimeout(this.#timer);
    this.#closing.abort();
  }

  /**
   * @param {string} type
   * @param {Record<string, unknown>} fields
   * @returns {Command[] | null} Null if the request doesn't apply.
   */
  #commandsFor(type, fields) {
    const { phase, players } = viewOf(this.#simulation);
    const id = YOU;
    switch (type) {
      case "respawn":
        return phase === "playing" && players[0]?.hp === 0 ? [{ type, id }] : null;
      case "next":
        return phase === "game_over" ? [{ type: "play_again", id }] : null;
      case "sit": {
        const hero = /** @type {Hero} */ (fields.class);
        return [
          { type: "leave", id },
          { type: "join", id, name: this.#name, hero },
        ];
      }
      case "leave":
      case "ping":
        return [];
      default:
        return null;
    }
  }

  #begin() {
    const { signal } = this.#closing;
    document.addEventListener("visibilitychange", () => this.#followVisibility(), { signal });
    this.#listener.onOpen();
    this.#listener.onSeat(YOU);
    this.#followVisibility();
  }

  /** Nobody else is playing, so a hidden tab may as well stand still. */
  #followVisibility() {
    clearTimeout(this.#timer);
    this.#dueAt = performance.now();
    if (!document.hidden) this.#catchUp();
  }

  /** As on the server (rule 18), a tick never stretches: time that can't be made up is let go. */
  #catchUp() {
    const now = performance.now();
    this.#dueAt = Math.max(this.#dueAt, now - (MOST_CATCH_UP - 1) * this.#tickMs);
    const { signal } = this.#closing;
    for (; this.#dueAt <= now && !signal.aborted; this.#dueAt += this.#tickMs) {
      const events = this.#simulation.tick(this.#commands.splice(0));
      this.#listener.onSnapshot({ view: viewOf(this.#simulation), events });
    }
    if (signal.aborted) return;
    this.#timer = setTimeout(() => this.#catchUp(), Math.ceil(this.#dueAt - performance.now()));
  }
}
