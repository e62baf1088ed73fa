/** The middle of the table: the piles, or a picker in their place. */

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { keyed } from "lit-html/directives/keyed.js";
import { cardBack } from "site/cards.js";
import { cssVars } from "site/css.js";
import { gettext, ngettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { shapeIcon } from "uno/art.js";
import { cardFace } from "uno/cards.js";
import { COLORS, cardName, choiceOf, colorName, colorOf } from "uno/notation.js";
import { drawKind, offersDrawOrPass } from "uno/offers.js";
import { severalPicker } from "uno/several.js";

/** @import { Controls } from "uno/controls.js" */
/** @import { Color, View } from "uno/types.js" */

const MOST_TILT = 8;

/**
 * Worked out from the card, so that it lies still while others land on it.
 * @param {string} code
 */
function tiltOf(code) {
  const scatter = [...code].reduce((sum, letter) => sum * 7 + letter.charCodeAt(0) * 5, 0);
  return (scatter % (2 * MOST_TILT + 1)) - MOST_TILT;
}

/** @param {View} view */
function discardPile({ discards, top, color }) {
  const lying = discards.map((code, at) => {
    const named = at === discards.length - 1 ? color : null;
    return html`<span class="discard" .style=${cssVars({ tilt: tiltOf(code) })}>
      ${cardFace(code, named)}
    </span>`;
  });
  return html`<div class="pile discards" role="img" data-top=${top}
    aria-label=${gettext("Top card: %(card)s", { card: cardName(top) })}>
    ${keyed(discards.join(), lying)}
  </div>`;
}

/** @param {Controls} controls */
function drawPile(controls) {
  const { table } = controls;
  const count = table.view.draw_count;
  const draws = drawKind(table) !== "pass";
  const offered = draws && offersDrawOrPass(table);
  return html`<button type="button" class="pile stock ${count ? "" : "spent"} ${controls.sending?.move === "draw" ? "drawing" : ""}" data-stock
    aria-label=${ngettext("Draw pile, %(count)s card", "Draw pile, %(count)s cards", count)}
    aria-disabled=${!offered || controls.guarded.has("draw")}
    @click=${() => draws && controls.drawOrPass()}>
    ${cardBack()}<span class="stock-count">${count}</span>
  </button>`;
}

/** @param {View} view */
function facts({ color, direction, pending }) {
  const way = direction === 1 ? gettext("Clockwise") : gettext("Counterclockwise");
  return html`<div class="facts">
    ${
      color
        ? html`<span class="fact-color" role="img"
      aria-label=${gettext("Color: %(color)s", { color: colorName(color) })}>
      ${shapeIcon(color)}${colorName(color)}</span>`
        : nothing
    }
    <span class="fact-direction" role="img" aria-label=${way} title=${way}>${icon("turn")}</span>
    ${
      pending
        ? html`<span class="fact-pending" role="img"
      aria-label=${gettext("+%(count)s pending.", { count: pending })}>+${pending}</span>`
        : nothing
    }
  </div>`;
}

const ARROW = html`<svg class="felt-arrow" viewBox="0 0 24 90" aria-hidden="true">
  <path d="M19 84Q-1 46 18 7M8 11l10-5 3 11" />
</svg>`;

/**
 * @param {Controls} controls
 * @param {[Color, string][]} offers
 */
function colorPicker(controls, offers) {
  const { hand } = controls.table.view;
  return html`<div class="color-picker" role="group" aria-label=${gettext("Choose a color")}>
    ${offers.map(([color, move]) => {
      const held = hand.filter((code) => colorOf(code) === color).length;
      return html`<button type="button" data-color=${color} @click=${() => controls.choose(move)}>
        ${shapeIcon(color)}<strong>${colorName(color)}</strong>
        <small>${ngettext("%(count)s card", "%(count)s cards", held)}</small>
      </button>`;
    })}
  </div>`;
}

/**
 * Each color that can be named now, with the move that names it.
 * @param {Controls} controls
 * @returns {[Color, string][]}
 */
function colorOffers({ choices }) {
  return COLORS.flatMap((color) => {
    const move = choices.find((choice) => choiceOf(choice) === color);
    return move ? [[color, move]] : [];
  });
}

/** @param {Controls} controls */
export function center(controls) {
  const { view } = controls.table;
  const offers = colorOffers(controls);
  const picking = offers.length > 0 || controls.selection.isSeveral;
  const picker = () =>
    offers.length > 0 ? colorPicker(controls, offers) : severalPicker(controls);
  const classes = { center: true, reversed: view.direction !== 1, picking };
  return html`<div class=${classMap(classes)} data-zone=${picking ? nothing : "center"}
      data-active-color=${view.color ?? nothing}>
      <div class="piles">${ARROW}${drawPile(controls)}${discardPile(view)}${ARROW}</div>
      ${facts(view)}
    </div>
    ${picking ? html`<div class="center" data-zone="center">${picker()}</div>` : nothing}`;
}
