/** Everyone else, a moment ago: far enough back that there is a snapshot on each side. */

import { between, isJump } from "arena/play/gliding.js";

/** @import { EnemyView, View } from "arena/types.js" */

const KEPT_MS = 500;
/** How much of each snapshot's earliness or lateness is believed. */
const TRUST = 0.05;
const LEAST_SLACK_MS = 10;
const MOST_SLACK_MS = 150;

export class Timeline {
  /** @type {View[]} Ticks in a row, oldest first. */
  #views = [];
  /** When tick 0 would have arrived. */
  #origin = 0;
  #jitter = 0;
  #shownTick = 0;

  /**
   * @param {View} view
   * @param {number} now
   */
  add(view, now) {
    const last = this.#views.at(-1);
    const lateness = now - view.tick * view.tickMs - this.#origin;
    if (last?.tick === view.tick - 1 && Math.abs(lateness) < KEPT_MS) {
      this.#origin += lateness * TRUST;
      this.#jitter += (Math.abs(lateness) - this.#jitter) * TRUST;
      this.#views = [...this.#views.slice(-Math.ceil(KEPT_MS / view.tickMs)), view];
    } else {
      this.#origin += lateness;
      this.#shownTick = 0;
      this.#views = [view];
    }
  }

  /**
   * The latest view, with each figure where it stood at the moment that is on show.
   * @param {number} now
   * @returns {View}
   */
  at(now) {
    const latest = this.#views[this.#views.length - 1];
    const slack = Math.min(LEAST_SLACK_MS + 2 * this.#jitter, MOST_SLACK_MS);
    const due = (now - this.#origin - slack) / latest.tickMs - 1;
    this.#shownTick = Math.min(Math.max(due, this.#shownTick), latest.tick);
    return {
      ...latest,
      players: latest.players.map((player) =>
        this.#wound(player, (view) => view.players.find(({ id }) => id === player.id)),
      ),
      enemies: latest.enemies.map((enemy, index) =>
        this.#wound(enemy, (view) => view.enemies[index]),
      ),
    };
  }

  /**
   * A figure wound back to the moment on show, but never to before it appeared or jumped.
   * @template {EnemyView & {moving?: boolean}} Figure
   * @param {Figure} latest
   * @param {(view: View) => Figure | undefined} find
   * @returns {Figure}
   */
  #wound(latest, find) {
    let to = latest;
    for (let index = this.#views.length - 2; index >= 0; index--) {
      const view = this.#views[index];
      const from = find(view);
      if (!from || isJump(from, to)) break;
      if (view.tick <= this.#shownTick) {
        return { ...latest, ...between(from, to, this.#shownTick - view.tick), moving: to.moving };
      }
      to = from;
    }
    return { ...latest, x: to.x, z: to.z };
  }
}
