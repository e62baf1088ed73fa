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
  /** @type {number[]} Where in the hand the cards last sent lay, which tells each from its twin. */
  #sentFrom = [];
  #frame = 0;

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
  }

  /** Call it whenever the board is drawn: a move's answer can come ahead of its state. */
  noteSentCards() {
    const { cards, sending } = this.#controls;
    if (!sending?.cards.length) return;
    this.#sentFrom = sending.cards.map((sent) => cards.findIndex(({ key }) => key === sent.key));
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
    const play = yours.find(({ type }) => type === "played");
    const played = this.#find(before, play ? (play.cards ?? [play.card]) : []);
    const kept = before.filter((card) => !played.includes(card));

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
   * @param {string[]} codes
   */
  #find(hand, codes) {
    const sentFirst = new Set([
      ...this.#sentFrom.flatMap((at) => hand[at] ?? []),
      ...[...hand].reverse(),
    ]);
    return codes.map((code) => {
      const card = [...sentFirst].find((lying) => lying.code === code);
      if (card) sentFirst.delete(card);
      return card;
    });
  }
}
