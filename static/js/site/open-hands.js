/** Every hand, face up, for those who watch a teaching match. */

import { html } from "lit-html";
import { avatar, nameTag } from "site/avatar.js";
import { gettext } from "site/i18n.js";

/**
 * @param {import("site/types.js").Table<{turn: number | null}>} table
 * @param {import("site/types.js").Markup[]} hands A row of cards for each seat.
 */
export function openHands({ seats, view }, hands) {
  const crowd =
    hands.length <= 2 ? "pair" : hands.length <= 4 ? "few" : hands.length <= 6 ? "some" : "many";
  // It can scroll, so the keyboard must be able to reach it.
  return html`<section class="open-hands" data-crowd=${crowd} tabindex="0"
    aria-label=${gettext("Everyone's hands")}>
    <ul>
      ${hands.map(
        (
          hand,
          seat,
        ) => html`<li class=${view.turn === seat ? "on-turn" : ""} data-open-hand=${seat}>
          <span class="open-hand-owner">${avatar(seats[seat])}${nameTag(seats[seat].name)}</span>
          ${hand}
        </li>`,
      )}
    </ul>
  </section>`;
}
