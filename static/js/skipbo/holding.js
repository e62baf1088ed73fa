/** Your hand from one state to the next: its order, and which cards are new. */

import { sortHand } from "skipbo/notation.js";

/** @import { GameEvent } from "site/types.js" */
/** @import { HeldCard, Table } from "skipbo/types.js" */

export class Holding {
  /** @type {HeldCard[]} */
  cards = [];
  /** @type {Set<string>} Keys of the cards drawn since your last move. */
  fresh = new Set();
  /** @type {string | null} The card last sent: of two twins, that is the one to leave. */
  leaving = null;
  /** @type {HeldCard[] | null} The cards as a finger found them, so that none shifts under it. */
  #pinned = null;

  get shown() {
    return this.#pinned ?? this.cards;
  }

  pin() {
    this.#pinned = this.cards;
  }

  /** Whether the hand has to be drawn again. */
  unpin() {
    const isStale = this.shown !== this.cards;
    this.#pinned = null;
    return isStale;
  }

  /**
   * @param {Table} table
   * @param {GameEvent[]} events
   */
  update({ view, seat }, events) {
    const yours = events.filter((event) => event.seat === seat);
    const dealt = events.some(({ type }) => type === "dealt");
    const moved = yours.filter(({ type }) => type === "played" || type === "discarded");
    const kept = dealt ? [] : [...this.cards];
    for (const { card, source = "hand" } of moved) {
      const twins = source === "hand" ? kept.filter(({ code }) => code === card) : [];
      const gone = twins.find(({ key }) => key === this.leaving) ?? twins.at(-1);
      if (gone) kept.splice(kept.indexOf(gone), 1);
    }
    this.cards = sortHand(view.hand, kept);
    if (dealt || moved.length > 0) this.fresh.clear();
    if (dealt || !yours.some(({ type }) => type === "drew")) return;
    for (const card of this.cards) if (!kept.includes(card)) this.fresh.add(card.key);
  }
}
