/** One seat's piles at full size, or every card of its discard piles. */

import { html, nothing } from "lit-html";
import { avatar } from "site/avatar.js";
import { gettext, ngettext } from "site/i18n.js";
import { icon, iconButton } from "site/icons.js";
import { cardRow } from "skipbo/cards.js";
import { partnersOf } from "skipbo/notation.js";
import { pilesOf } from "skipbo/piles.js";
import { caption } from "skipbo/spots.js";

/** @import { Controls } from "skipbo/controls.js" */

/** @param {string[][]} piles */
function everyCard(piles) {
  const row = (/** @type {string[]} */ codes) => html`<li>
    <span class="every-count">${ngettext("%(count)s card", "%(count)s cards", codes.length)}</span>
    ${cardRow(codes.toReversed())}
  </li>`;
  // It can scroll, so the keyboard must be able to reach it.
  return html`<ol class="every-card" tabindex="0"
    aria-label=${gettext("Discard piles, top card first")}>${piles.map(row)}</ol>`;
}

export class Enlarged {
  #controls;
  /** @type {number | null} The seat whose discard piles are laid out card by card. */
  #laidOut = null;

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
  }

  render() {
    const controls = this.#controls;
    const { table, enlarged: seat, selected } = controls;
    const isWanted = selected !== null && partnersOf(table.view, table.seat).includes(seat ?? -1);
    if (this.#laidOut !== seat || isWanted) this.#laidOut = null;
    if (seat === null) return nothing;
    const isYours = seat === table.seat;
    const laidOut = isYours || this.#laidOut === seat;
    const part = table.seat === null ? "picture" : "button";
    const toggle = () => {
      if (selected) controls.cancel();
      this.#laidOut = laidOut ? null : seat;
      table.redraw();
    };
    const title = isYours
      ? gettext("Your discard piles")
      : gettext("%(name)s's piles", { name: table.seats[seat].name });
    return html`<section class="enlarged" data-enlarged=${seat} data-zone="enlarged" aria-label=${title}>
      ${
        laidOut
          ? everyCard(table.view.discards[seat])
          : html`<div class="pile-row">${pilesOf(controls, seat, part)}</div>`
      }
      <header>
        ${avatar(table.seats[seat])}
        ${
          isYours
            ? html`<span class="caption">${gettext("Discard piles, top card first")}</span>`
            : html`${caption(table, seat)}
              <button type="button" class="see-all" aria-pressed=${laidOut} @click=${toggle}>
                ${icon("eye")}${gettext("See all")}
              </button>`
        }
        ${iconButton("close", gettext("Close"), () => controls.enlarge(null))}
      </header>
    </section>`;
  }
}
