/** Your cards: rows on a phone, a fan on a desktop. */

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { repeat } from "lit-html/directives/repeat.js";
import { cssVars, WIDE } from "site/css.js";
import { followPress } from "site/drag.js";
import { gettext, ngettext } from "site/i18n.js";
import { cardFace } from "uno/cards.js";
import { absenceNote } from "uno/leaving.js";
import { cardName } from "uno/notation.js";
import { givesHints, showsPlayable } from "uno/offers.js";
import { topTag } from "uno/several.js";

/** @import { Controls } from "uno/controls.js" */
/** @import { HeldCard } from "uno/types.js" */

const MOST_SHOWN = 28;

/** A mouse's wheel only turns up and down, and a fan only scrolls sideways. */
const WHEEL = {
  passive: true,
  /** @param {WheelEvent & {currentTarget: Element}} turn */
  handleEvent: ({ currentTarget, deltaY }) => currentTarget.scrollBy({ left: deltaY }),
};

/** @param {number} count */
function layoutVars(count) {
  const columns = count <= 10 ? 5 : count <= 18 ? 6 : 7;
  const rows = Math.min(4, Math.max(1, Math.ceil(count / columns)));
  // Rows are spared the fan's numbers, which restyle every card at every move.
  return cssVars(WIDE.matches ? { count } : { columns, rows });
}

/**
 * @param {{card: string, place: number, count: number}} values
 * @param {{playable: boolean, addable: boolean, onTop: boolean}} is
 */
function cardLabel(values, { playable, addable, onTop }) {
  if (onTop) return gettext("%(card)s, on top, %(place)s of %(count)s", values);
  if (addable) return gettext("%(card)s, can be added, %(place)s of %(count)s", values);
  return playable
    ? gettext("%(card)s, playable, %(place)s of %(count)s", values)
    : gettext("%(card)s, %(place)s of %(count)s", values);
}

export class Hand {
  #controls;
  /** @type {HeldCard[] | null} The cards as a finger found them, so that none shifts under it. */
  #pressed = null;
  #outOfSight = 0;

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
  }

  render() {
    const { view, seat } = this.#controls.table;
    const cards = this.#pressed ?? this.#controls.cards;
    const scrolls = cards.length > MOST_SHOWN;
    if (scrolls) requestAnimationFrame(() => this.#countOutOfSight());
    return html`<div class=${classMap({ "hand-zone": true, "your-turn": view.turn === seat, scrolls })}>
      <div class="hand" data-hand data-zone="hand" role="toolbar" aria-label=${gettext("Your hand")}
        .style=${layoutVars(cards.length)} @scroll=${() => this.#countOutOfSight()}
        @wheel=${scrolls ? WHEEL : nothing}>
        ${repeat(
          cards,
          (card) => card.key,
          (card, at) => this.#card(card, at, cards.length),
        )}
      </div>
      ${absenceNote(this.#controls.table)}
      ${
        scrolls && this.#outOfSight
          ? html`<span class="hand-more">
              ${ngettext("%(count)s more", "%(count)s more", this.#outOfSight)}
            </span>`
          : nothing
      }
    </div>`;
  }

  /**
   * @param {HeldCard} card
   * @param {number} at
   * @param {number} count
   */
  #card(card, at, count) {
    const controls = this.#controls;
    const { table, selection } = controls;
    const playable = showsPlayable(table, card.code);
    const selected = selection.has(card);
    const addable = selection.takes(table, card);
    const onTop = selection.isSeveral && selection.top?.key === card.key;
    const sent = controls.sending?.cards.some(({ key }) => key === card.key) ?? false;
    const label = cardLabel(
      { card: cardName(card.code), place: at + 1, count },
      { playable, addable, onTop },
    );
    const isCandidate = !selection.isSeveral && (playable || !givesHints(table));
    const couldPlay = selected || addable || isCandidate;
    const leaving =
      sent && (controls.sending?.cards.length !== 1 || playable || !givesHints(table));
    const classes = {
      held: true,
      playable,
      dimmed: table.view.turn === table.seat && !couldPlay && !leaving,
      sent: leaving,
      fresh: controls.fresh.has(card.key),
      refused: controls.refused.has(card.key),
    };
    return html`<button type="button" class=${classMap(classes)} data-card=${card.code}
      aria-pressed=${selected} aria-disabled=${controls.isFirm(card) || nothing}
      .style=${cssVars({ spread: WIDE.matches && count > 1 ? (2 * at) / (count - 1) - 1 : 0 })}
      @pointerdown=${(/** @type {PointerEvent} */ press) => this.#press(press, card)}
      @click=${() => controls.tap(card)}>
      ${cardFace(card.code)}<span class="visually-hidden">${label}</span>
      ${onTop ? topTag() : nothing}
      ${addable ? html`<span class="add-tag" aria-hidden="true">+</span>` : nothing}
      ${sent ? html`<span class="spinner unanswered"></span>` : nothing}
    </button>`;
  }

  /**
   * @param {PointerEvent} press
   * @param {HeldCard} card
   */
  #press(press, card) {
    if (press.button !== 0 || !press.isPrimary) return;
    const zone = /** @type {Element} */ (press.currentTarget).closest(".hand-zone");
    this.#pressed = this.#controls.cards;
    followPress(press, async (drop) => {
      if (this.#pressed !== this.#controls.cards) this.#controls.table.redraw();
      this.#pressed = null;
      const box = zone?.getBoundingClientRect();
      // The table lies above the hand, or to its left on a phone held sideways.
      if (drop && box && (drop.clientY < box.top || drop.clientX < box.left)) {
        await this.#controls.drop(card);
      }
    });
  }

  #countOutOfSight() {
    const hand = document.querySelector("[data-hand]");
    if (!hand) return;
    const { right, bottom } = hand.getBoundingClientRect();
    const count = [...hand.children]
      .map((card) => card.getBoundingClientRect())
      .filter(
        (box) => box.top + box.height / 2 > bottom || box.left + box.width / 2 > right,
      ).length;
    if (count === this.#outOfSight) return;
    this.#outOfSight = count;
    this.#controls.table.redraw();
  }
}
