/** Notes where a card lay before its move, and starts the motion once the new table is drawn. */

import { onceDrawn } from "site/flight.js";
import { closeUp, readHand, restHand } from "site/hand-motion.js";
import { findPile, perform } from "skipbo/choreography.js";

/** @import { GameEvent } from "site/types.js" */
/** @import { Controls } from "skipbo/controls.js" */
/** @import { Table, View } from "skipbo/types.js" */

export class Motion {
  #controls;
  /** @type {View | null} */
  #view = null;
  #frame = 0;
  /** @type {GameEvent[]} Finished piles that have yet to be shown. */
  #owed = [];

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
  }

  /**
   * Call it before the controls' own update, while the old table is still on the screen. Of moves
   * that come within one frame only the last is acted out, but no finished pile goes unseen.
   * @param {Table} table
   * @param {GameEvent[]} events
   */
  update(table, events) {
    const before = this.#view;
    this.#view = table.view;
    if (events.length === 0 || document.hidden) {
      this.#owed = [];
      return;
    }
    for (const { type, seat } of events) if (type === "turned_up") table.flash(seat, "float", "−1");

    const isDeal = events.some(({ type }) => type === "dealt");
    const touched = isDeal || events.some(({ seat }) => seat === table.seat);
    const hand = touched && !isDeal ? readHand() : [];
    const held = [...this.#controls.cards];
    const origin = this.#origin(table, events);
    const acted = [...this.#owed, ...events];
    this.#owed = acted.filter(({ type }) => type === "completed");

    cancelAnimationFrame(this.#frame);
    this.#frame = onceDrawn(() => {
      this.#owed = [];
      // Only its key tells the card that left from its twin.
      const keys = new Set(this.#controls.cards.map(({ key }) => key));
      const gone = hand.find((_, at) => !keys.has(held[at]?.key));
      const kept = hand.filter((card) => card !== gone);
      if (touched) restHand();
      const arrived = touched ? closeUp(kept, readHand()) : [];
      perform({ table, before, origin: origin ?? gone?.spot ?? null, arrived }, acted);
    });
  }

  /**
   * Where a card was let go, or the pile that it is about to leave.
   * @param {Table} table
   * @param {GameEvent[]} events
   */
  #origin(table, events) {
    const move = events.find(({ type }) => type === "played" || type === "discarded");
    if (!move) return null;
    const dropped = move.seat === table.seat ? this.#controls.dropped : null;
    return dropped ?? findPile(move.source).spot;
  }
}
