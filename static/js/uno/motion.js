/** Notes where your cards lay before a move, and starts its motion once the new table is drawn. */

import { onceDrawn } from "site/flight.js";
import { closeUp, readHand, restHand } from "site/hand-motion.js";
import { perform } from "uno/choreography.js";
import { replacesHand } from "uno/notation.js";

/** @import { Lying } from "site/hand-motion.js" */
/** @import { GameEvent } from "site/types.js" */
/** @import { Controls } from "uno/controls.js" */
/** @import { Color, Table } from "uno/types.js" */

export class Motion {
  #controls;
  /** @type {Color | null} */
  #color = null;
  /** Where in the hand the card that you last sent lay, which tells it from its twin. */
  #sentFrom = -1;
  #frame = 0;

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
  }

  /** Call it whenever the board is drawn: a move's answer can come ahead of its state. */
  noteSentCard() {
    const { cards, sending } = this.#controls;
    if (sending?.card) this.#sentFrom = cards.findIndex(({ key }) => key === sending.card?.key);
  }

  /**
   * Call it while the old table is still on the screen. Of moves that come within one frame, only
   * the last is acted out.
   * @param {Table} table
   * @param {GameEvent[]} events
   */
  update(table, events) {
    const recolored = table.view.color !== this.#color;
    this.#color = table.view.color;
    if (events.length === 0 || document.hidden) return;
    const yours = events.filter(({ seat }) => seat === table.seat);
    const replaced = events.some((event) => replacesHand(event, table.seat));
    const touched = replaced || yours.some(({ type }) => type === "played" || type === "drew");
    const before = touched ? readHand() : [];
    const played = this.#find(before, yours.find(({ type }) => type === "played")?.card);
    const kept = before.filter((card) => card !== played);

    cancelAnimationFrame(this.#frame);
    this.#frame = onceDrawn(() => {
      if (touched) restHand();
      const after = touched ? readHand() : [];
      const arrived = replaced ? after : closeUp(kept, after);
      perform({ table, recolored, played, given: replaced ? kept : [], arrived }, events);
    });
  }

  /**
   * @param {Lying[]} hand
   * @param {string | undefined} code
   */
  #find(hand, code) {
    const sent = hand[this.#sentFrom];
    return sent && sent.code === code ? sent : hand.findLast((card) => card.code === code);
  }
}
