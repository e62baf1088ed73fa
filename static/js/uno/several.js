/** With several cards selected, this takes the piles' place: which goes on top, and Play. */

import { html, nothing } from "lit-html";
import { gettext, ngettext, pgettext } from "site/i18n.js";
import { cardFace } from "uno/cards.js";
import { cardName } from "uno/notation.js";

/** @import { Controls } from "uno/controls.js" */

export function topTag() {
  return html`<span class="top-tag" aria-hidden="true">${pgettext("of the pile", "Top")}</span>`;
}

/** @param {Controls} controls */
export function severalPicker(controls) {
  const { cards, selection, choices } = controls;
  // In the hand's order, so that none moves when another is chosen.
  const codes = new Set(cards.filter((card) => selection.has(card)).map(({ code }) => code));
  const topChoice = (/** @type {string} */ code) => {
    const isTop = code === selection.top?.code;
    const label = gettext("%(card)s on top", { card: cardName(code) });
    return html`<button type="button" data-on-top=${code} aria-pressed=${isTop}
      @click=${() => controls.putOnTop(code)}>
      ${cardFace(code)}<span class="visually-hidden">${label}</span>${isTop ? topTag() : nothing}
    </button>`;
  };
  const count = selection.cards.length;
  const play = html`<button type="button" class="button primary" data-play
    @click=${() => controls.playSelection()}>
    ${ngettext("Play %(count)s card", "Play %(count)s cards", count)}
  </button>`;
  return html`<div class="several" role="group" aria-label=${gettext("Choose the top card")}>
    <div>${[...codes].map(topChoice)}</div>
    ${choices.length > 0 ? nothing : play}
  </div>`;
}
