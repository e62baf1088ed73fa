/** Your hand from one state to the next: its order, and which cards are new. */

import { replacesHand, sortHand } from "uno/notation.js";

export class Holding {
  /** @type {import("uno/types.js").HeldCard[]} */
  cards = [];
  /** @type {Set<string>} Keys of the cards drawn since your last play. */
  fresh = new Set();

  /**
   * @param {import("uno/types.js").Table} table
   * @param {import("site/types.js").GameEvent[]} events
   * @returns {boolean} Whether it is another hand altogether, as after a deal or a swap.
   */
  update({ view, seat }, events) {
    const yours = (/** @type {string} */ type) =>
      events.some((event) => event.type === type && event.seat === seat);
    const replaced = events.some((event) => replacesHand(event, seat));
    const before = new Set(this.cards.map(({ key }) => key));
    this.cards = sortHand(view.hand);
    if (replaced || yours("played")) this.fresh.clear();
    if (!replaced && yours("drew")) {
      for (const { key } of this.cards) if (!before.has(key)) this.fresh.add(key);
    }
    return replaced;
  }
}
