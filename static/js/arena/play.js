/** Between the keys, the snapshots and the picture: it hides the line's delay from the player. */

import { Prediction } from "arena/play/prediction.js";
import { Sender } from "arena/play/sender.js";
import { Swings } from "arena/play/swings.js";
import { Timeline } from "arena/play/timeline.js";

/** @import { ArenaEvent, Constants, Hold, InputMessage, Snapshot, View } from "arena/types.js" */

export class Play {
  /** @type {View | null} As the simulation last said. */
  latest = null;

  #constants;
  #onEvents;
  #sender;
  #swings;
  #timeline = new Timeline();
  /** @type {number | null} */
  #playerId = null;
  /** @type {Prediction | null} Null until the player is in the arena. */
  #prediction = null;

  /**
   * @param {Constants} constants
   * @param {(message: InputMessage) => void} send
   * @param {(events: ArenaEvent[]) => void} onEvents
   */
  constructor(constants, send, onEvents) {
    this.#constants = constants;
    this.#onEvents = onEvents;
    this.#swings = new Swings(constants);
    this.#sender = new Sender((message) => {
      this.#prediction?.note(message, performance.now());
      send(message);
    });
  }

  /**
   * After each connect or change of seat. What is held is sent again with the next snapshot.
   * @param {number | null} playerId Null for a watcher.
   */
  seat(playerId) {
    this.#playerId = playerId;
    this.#prediction = null;
    this.#sender.stop();
  }

  /** @param {Snapshot} snapshot */
  take({ view, events }) {
    const now = performance.now();
    /** @param {ArenaEvent} event */
    const isOwn = ({ player }) => player !== null && player === this.#playerId;
    const ticksPassed = view.tick - (this.latest?.tick ?? Infinity);
    const hasSpawned = events.some((event) => event.kind === "spawn" && isOwn(event));
    this.latest = view;
    this.#timeline.add(view, now);
    this.#findSelf(view, hasSpawned || ticksPassed < 1, now);
    // A spawn clears the player's input, and one may have been among the ticks that were missed.
    if (ticksPassed > 1 || this.#prediction?.isAdrift(now)) this.#sender.sendSoon();
    const news = events.filter((event) => !(isOwn(event) && this.#swings.isEcho(event, now)));
    if (news.length > 0) this.#onEvents(news);
  }

  /** @param {Hold} hold */
  hold(hold) {
    this.#sender.hold(hold);
  }

  /** @param {"melee" | "skill"} kind */
  strike(kind) {
    const [prediction, view] = [this.#prediction, this.latest];
    if (!prediction || !view || this.#sender.held.block) return;
    this.#sender.strike(kind);
    const now = performance.now();
    const swing = this.#swings.foresee(kind, view, prediction.at(now), prediction.knownUntil, now);
    if (swing) this.#onEvents([swing]);
  }

  /** @returns {View | null} For drawing now: the player predicted, and the others interpolated. */
  picture() {
    if (!this.latest) return null;
    const now = performance.now();
    const view = this.#timeline.at(now);
    const own = this.#prediction?.at(now);
    view.players = view.players.map((player) => (player.id === own?.id ? own : player));
    return view;
  }

  /**
   * @param {View} view
   * @param {boolean} afresh
   * @param {number} now
   */
  #findSelf(view, afresh, now) {
    const player = view.players.find(({ id }) => id === this.#playerId);
    if (!player) {
      this.seat(this.#playerId);
      return;
    }
    if (this.#prediction && !afresh) {
      this.#prediction.correct(view, player, now);
    } else {
      this.#prediction = new Prediction(this.#constants, view, player, now);
      this.#swings = new Swings(this.#constants);
      this.#sender.sendSoon();
    }
    this.#sender.hear(player.seq, view.tickMs);
  }
}
