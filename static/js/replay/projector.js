/** Stands in for a room's socket, and sends the frames of whichever step is asked for. */

import { Reel } from "replay/reel.js";
import { gettext } from "site/i18n.js";

/** @import { Place, Replay, Step } from "replay/types.js" */
/** @import { SocketListener } from "site/socket.js" */
/** @import { Message } from "site/types.js" */

/** The log reaches this many steps back, and as many ahead are loaded before they are needed. */
const NEARBY = 60;

/** The view says whose turn it was. Named here too, the page would call this person to play. */
const IDLE = {
  turn: null,
  legal: [],
  deadline: null,
  frozen: null,
  stalls_at: null,
  ends_at: null,
  time_left: null,
  now: 0,
};

export class Projector {
  url = new URL(location.href);
  /** @type {Place | null} It lags behind `wanted` while a chunk is on its way. */
  shown = null;
  /** Why `wanted` could not be loaded. */
  trouble = "";
  /** Called before the table changes. `follows` if by one move forward, which is acted out. */
  beforeShow = (/** @type {boolean} */ _follows) => {};
  onChange = () => {};

  #replay;
  #reel;
  #listener = /** @type {SocketListener} */ ({});
  #isLoading = false;
  /** Each jump goes out as another match, so that the page starts its log afresh. */
  #take = 0;

  /**
   * @param {Replay} replay
   * @param {Place} start
   */
  constructor(replay, start) {
    this.#replay = replay;
    this.#reel = new Reel(replay.steps);
    this.wanted = start;
  }

  /** @param {SocketListener} listener */
  open(listener) {
    this.#listener = listener;
    queueMicrotask(() => {
      listener.onOpen();
      this.check();
    });
    return this;
  }

  /**
   * @param {string} type
   * @returns {Promise<Message>}
   */
  async request(type) {
    if (type === "log") return { type: "ack", events: await this.#log() };
    const message = gettext("This is a replay, so nothing can be played.");
    return { type: "error", code: "not_allowed", message };
  }

  /** @param {Partial<Place>} place */
  go(place) {
    const { at, viewpoint } = { ...this.wanted, ...place };
    this.wanted = { at: Math.max(0, Math.min(at, this.#replay.match.last)), viewpoint };
    this.check();
  }

  /** Show what is wanted. One chunk is awaited at a time, so a scrub skips those that it passes. */
  check() {
    this.trouble = "";
    const step = this.#reel.step(this.wanted);
    if (step) this.#show(this.wanted, step);
    else if (!this.#isLoading) this.#load(this.wanted);
    this.onChange();
  }

  get isBehind() {
    const { shown, wanted } = this;
    return shown?.at !== wanted.at || shown.viewpoint !== wanted.viewpoint;
  }

  /** @param {Place} place */
  async #load(place) {
    this.#isLoading = true;
    const failure = await this.#reel.load(place).catch((/** @type {Error} */ error) => error);
    this.#isLoading = false;
    if (failure && this.isBehind) {
      this.trouble = failure.message;
      this.onChange();
    } else this.check();
  }

  /**
   * @param {Place} place
   * @param {Step} step
   */
  #show(place, { number, view, events }) {
    if (!this.isBehind) return;
    const { match, room } = this.#replay;
    const { shown } = this;
    const follows = shown?.viewpoint === place.viewpoint && shown.at + 1 === place.at;
    if (!follows) this.#take += 1;
    this.beforeShow(follows);
    this.shown = place;
    const isOver = place.at === match.last && !match.ended_early;
    const seat = /^\d+$/.test(place.viewpoint) ? Number(place.viewpoint) : null;
    const status = isOver ? "finished" : "playing";
    this.#listener.onMessage({ ...room, type: "room", seat, status });
    const state = { ...IDLE, match: this.#take, version: number, view };
    this.#listener.onMessage({ ...state, type: "state", events: follows ? events : [] });
    if (follows) this.#loadQuietly({ ...place, at: Math.min(place.at + NEARBY, match.last) });
  }

  /** What the step on show brought about, even if it was jumped to. */
  get events() {
    return (this.shown && this.#reel.step(this.shown)?.events) ?? [];
  }

  /** The answer is for the step on show by then, which may be a later one. */
  async #log() {
    const asked = this.wanted;
    await this.#loadQuietly({ ...asked, at: Math.max(0, asked.at - NEARBY) });
    const { at, viewpoint } = this.shown ?? asked;
    const earlier = Array.from({ length: NEARBY + 1 }, (_, index) => at - NEARBY + index);
    return earlier.flatMap((number) => this.#reel.step({ at: number, viewpoint })?.events ?? []);
  }

  /**
   * A failure is told only if the step is then asked for, and fails again.
   * @param {Place} place
   */
  #loadQuietly(place) {
    return this.#reel.load(place).catch(() => {});
  }
}
