/** The other seats, each with its piles: strips on a crowded phone, mats where there is room. */

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { nameTag } from "site/avatar.js";
import { gettext, ngettext, pgettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { portrait } from "site/seats.js";
import { teamBadge } from "site/teams.js";
import { discardPlace, PILES, partnersOf, stockPlace } from "skipbo/notation.js";
import { pilesOf } from "skipbo/piles.js";
import { isRoomy, othersOf, placeVars } from "skipbo/seating.js";
import { readSeat } from "skipbo/spoken.js";

/** @import { Controls } from "skipbo/controls.js" */
/** @import { Table } from "skipbo/types.js" */

/**
 * @param {Table} table
 * @param {number} seat
 */
export function portraitOf(table, seat) {
  const { seats, view, clock } = table;
  return portrait(seats[seat], {
    flashes: table.flashesAt(seat),
    onTurn: view.turn === seat,
    clock,
  });
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function sideMark({ view, seats, seat: yours }, seat) {
  if (!partnersOf(view, yours).includes(seat)) return teamBadge(seats[seat]);
  const label = gettext("Partner");
  return html`<span class="partner-mark" role="img" aria-label=${label} title=${label}>
    ${icon("people")}<span>${label}</span>
  </span>`;
}

/**
 * A seat's name, its side, whether it plays next, and how many cards it holds.
 * @param {Table} table
 * @param {number} seat
 */
export function caption(table, seat) {
  const { turn, hand_sizes: sizes } = table.view;
  const isNext = turn !== null && (turn + 1) % sizes.length === seat && sizes.length > 2;
  const held = ngettext("%(count)s card in hand.", "%(count)s cards in hand.", sizes[seat]);
  return html`<span class="caption">
    ${nameTag(table.seats[seat].name, "seat-name")} ${sideMark(table, seat)}
    ${isNext ? html`<span class="next-mark">${pgettext("to play", "Next")}</span>` : nothing}
    <span class="hand-size" role="img" aria-label=${held} title=${held}>${sizes[seat]}</span>
  </span>`;
}

/**
 * @param {Controls} controls
 * @param {number} seat
 * @param {number} at
 */
function spot(controls, seat, at) {
  const { table, enlarged, selected } = controls;
  const partner = partnersOf(table.view, table.seat).includes(seat);
  const places = [stockPlace(seat), ...PILES.map((pile) => discardPlace(seat, pile))];
  const usable = partner && isRoomy(table);
  const offers = places.some((place) =>
    selected ? controls.isTarget(place) : controls.isPlayable(place),
  );
  const classes = { spot: true, partner, usable, offers, "on-turn": table.view.turn === seat };
  return html`<li class=${classMap(classes)} data-seat=${seat} .style=${placeVars(table, at)}>
    <div class="mat">
      <button type="button" class="enlarge" data-enlarge=${seat} aria-label=${readSeat(table, seat)}
        aria-expanded=${enlarged === seat}
        @click=${() => controls.enlarge(enlarged === seat ? null : seat)}></button>
      ${portraitOf(table, seat)} ${caption(table, seat)}
      ${pilesOf(controls, seat, usable && enlarged !== seat ? "button" : "detail")}
    </div>
  </li>`;
}

/** @param {Controls} controls */
export function spots(controls) {
  return html`<ul class="spots" data-zone="seats" aria-label=${gettext("Players")}>
    ${othersOf(controls.table).map((seat, at) => spot(controls, seat, at))}
  </ul>`;
}
