/** The middle of the table: the build piles, between the draw pile and the set-aside cards. */

import { html, nothing } from "lit-html";
import { cardBack, LANTERN, picture } from "site/cards.js";
import { gettext, pgettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { cardFace } from "skipbo/cards.js";
import { buildPlace, PILES, WILD } from "skipbo/notation.js";
import { legend, lying, pile } from "skipbo/piles.js";
import { pileLabel } from "skipbo/spoken.js";

/** @import { Controls } from "skipbo/controls.js" */

const HIGHEST = 12;

/** @param {number[]} numbers */
function needsText([low, high]) {
  return high
    ? gettext("%(low)s or %(high)s", { low, high })
    : gettext("needs %(number)s", { number: low });
}

/**
 * @param {Controls} controls
 * @param {number} number
 */
function build(controls, number) {
  const { view, rules, seat } = controls.table;
  const codes = view.builds[number];
  const size = codes.length;
  const runsDown = view.down.includes(number);
  const face = (/** @type {number} */ at) => {
    const value = runsDown ? HIGHEST - at : at + 1;
    return cardFace(codes[at], codes[at] === WILD ? value : null);
  };
  const way = runsDown ? "down" : "up";
  const content = html`${size > 0 ? lying(size, 3, face) : picture("build-emblem", LANTERN)}
    ${rules.bidirectional && size > 0 ? html`<span class="build-way ${way}">${icon("send")}</span>` : nothing}
    ${legend("pile-caption", needsText(view.needs[number]))}`;
  const place = buildPlace(number);
  const part = seat === null ? "picture" : "button";
  return pile(controls, { place, kind: "build", size, part }, content);
}

/**
 * @param {Controls} controls
 * @param {"draw" | "aside"} place
 * @param {number} count
 * @param {string} caption
 */
function reserve(controls, place, count, caption) {
  return html`<span class="pile reserve ${count > 0 ? "" : "empty"}" data-pile=${place} role="img"
    aria-label=${pileLabel(controls, place)}>
    <span class="slot"></span>${lying(count, 2, cardBack)}
    <span class="reserve-count">${count}</span><span class="pile-caption">${caption}</span>
  </span>`;
}

/** @param {Controls} controls */
export function builds(controls) {
  const { draw_count: toDraw, aside_count: aside } = controls.table.view;
  return html`<div class="middle">
    <div class="builds" data-zone="builds" role="group" aria-label=${gettext("The build piles")}>
      ${reserve(controls, "draw", toDraw, pgettext("under the draw pile", "Draw"))}
      ${PILES.map((number) => build(controls, number))}
      ${reserve(controls, "aside", aside, pgettext("under the set-aside cards", "Aside"))}
    </div>
  </div>`;
}
