/** The cards that you have selected for your next play. The last of them will lie on top. */

import { canPick } from "uno/offers.js";

/** @import { HeldCard, Table } from "uno/types.js" */

/** @param {HeldCard[]} cards */
export function codesOf(cards) {
  return cards.map(({ code }) => code);
}

export class Selection {
  /** @type {HeldCard[]} */
  cards = [];

  get top() {
    return this.cards.at(-1) ?? null;
  }

  get isSeveral() {
    return this.cards.length > 1;
  }

  /** @param {HeldCard} card */
  has(card) {
    return this.cards.some(({ key }) => key === card.key);
  }

  /** @param {HeldCard} card */
  without(card) {
    return this.cards.filter(({ key }) => key !== card.key);
  }

  /**
   * Whether a tap would add this card to the others.
   * @param {Table} table
   * @param {HeldCard} card
   */
  takes(table, card) {
    if (this.cards.length === 0 || this.has(card)) return false;
    return canPick(table, codesOf([...this.cards, card]));
  }

  /**
   * Put the cards down once they can't be played, or are no longer yours.
   * @param {Table} table
   * @param {HeldCard[]} hand
   */
  review(table, hand) {
    const held = hand.filter((card) => this.has(card));
    if (held.length < this.cards.length || !canPick(table, codesOf(held))) this.cards = [];
  }
}
