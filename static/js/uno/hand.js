/** Your cards: rows on a phone, a fan on a desktop. */

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { repeat } from "lit-html/directives/repeat.js";
import { cssVars, WIDE } from "site/css.js";
import { followPress } from "site/drag.js";
import { gettext, ngettext } from "site/i18n.js";
import { cardFace } from "uno/cards.js";
import { cardName } from "uno/notation.js";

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
    const playable = controls.isPlayable(card);
    const selected = controls.selected?.key === card.key;
    const guarded = selected && controls.isOn("selected") && controls.choices.length > 0;
    const sent = controls.sending?.card?.key === card.key;
    const values = { card: cardName(card.code), place: at + 1, count };
    const label = playable
      ? gettext("%(card)s, playable, %(place)s of %(count)s", values)
      : gettext("%(card)s, %(place)s of %(count)s", values);
    const classes = {
      held: true,
      playable,
      sent: playable && sent,
      fresh: controls.fresh.has(card.key),
      refused: controls.isOn(card.key),
    };
    return html`<button type="button" class=${classMap(classes)} data-card=${card.code}
      aria-pressed=${selected} aria-disabled=${guarded || nothing}
      .style=${cssVars({ spread: WIDE.matches && count > 1 ? (2 * at) / (count - 1) - 1 : 0 })}
      @pointerdown=${(/** @type {PointerEvent} */ press) => this.#press(press, card)}
      @click=${() => controls.tap(card)}>
      ${cardFace(card.code)}<span class="visually-hidden">${label}</span>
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
        await this.#controls.play(card);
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
