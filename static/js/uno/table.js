/** The felt with its seats and piles, and the hand that a challenge uncovers. */

import { html, nothing } from "lit-html";
import { picture } from "site/cards.js";
import { cssVars } from "site/css.js";
import { gettext, ngettext } from "site/i18n.js";
import { iconButton } from "site/icons.js";
import { seatRing } from "site/seats.js";
import { teamBadge, teamName } from "site/teams.js";
import { mark } from "uno/art.js";
import { cardRow } from "uno/cards.js";
import { center } from "uno/center.js";
import { absenceMark, absenceOf } from "uno/leaving.js";
import { choiceOf } from "uno/notation.js";

/** @import { GameEvent } from "site/types.js" */
/** @import { Controls } from "uno/controls.js" */
/** @import { Table } from "uno/types.js" */

/** A +2 would put such a hand over the limit. */
const NEAR_LIMIT = 2;

/**
 * @param {Table} table
 * @param {number} seat
 */
function tag({ view, seats, seat: yours }, seat) {
  if (view.called.includes(seat))
    return html`<span class="seat-tag called">${gettext("UNO")}</span>`;
  const team = view.teams.findIndex((members) => members.includes(seat));
  if (team < 0 || seat === yours) return nothing;
  if (view.teams[team].some((member) => member === yours))
    return html`<span class="seat-tag">${gettext("Partner")}</span>`;
  // Of two teams, whoever is not your partner is in the other.
  if (yours !== null && view.teams.length === 2) return nothing;
  // A crowded table has room only for the letter.
  if (view.teams.length > 2) return teamBadge(seats[seat]);
  return html`<span class="seat-tag" data-team=${team} .style=${cssVars({ team })}>${teamName(team)}</span>`;
}

/**
 * @param {Table} table
 * @param {number} count
 */
function cardCount({ rules }, count) {
  const limit = Number(rules.hand_limit);
  const cards = ngettext("%(count)s card", "%(count)s cards", count);
  const isNearLimit = limit > 0 && count + NEAR_LIMIT > limit;
  const label = isNearLimit
    ? gettext("%(cards)s, near the limit of %(limit)s", { cards, limit })
    : cards;
  return html`<span class="seat-cards ${count === 1 ? "last" : isNearLimit ? "near-limit" : ""}" role="img"
    aria-label=${label}>${count}</span>`;
}

/**
 * @param {Controls} controls
 * @param {number} seat
 * @returns {import("site/seats.js").SeatExtras}
 */
function seatExtras(controls, seat) {
  const { table } = controls;
  const count = table.view.hand_sizes[seat];
  const absence = absenceOf(table.view, seat);
  const swap = controls.choices.find((move) => choiceOf(move) === String(seat));
  const label = ngettext(
    "Swap hands with %(name)s, %(count)s card",
    "Swap hands with %(name)s, %(count)s cards",
    count,
    { name: table.seats[seat].name },
  );
  return {
    flashes: table.flashesAt(seat),
    onTurn: table.view.turn === seat,
    clock: table.clock,
    marks: html`${absence ? absenceMark(absence) : cardCount(table, count)} ${tag(table, seat)}`,
    action: swap ? { label, run: () => controls.choose(swap) } : undefined,
  };
}

/** @param {Controls} controls */
function challengedHand(controls) {
  const { shownHand, table } = controls;
  // It would cover the colors or the seats that you are asked to pick from.
  if (!shownHand || controls.choices.length > 0) return nothing;
  const title = gettext("%(name)s was holding", { name: table.seats[shownHand.seat].name });
  return html`<section class="challenged" aria-label=${title}>
    <h2>${title}</h2>
    ${iconButton("close", gettext("Close"), () => controls.dismissShownHand())}
    ${cardRow(shownHand.hand)}
  </section>`;
}

/** @param {Controls} controls */
export function tableZone(controls) {
  const { seats, seat, view } = controls.table;
  const dealtIn = seats.slice(0, view.hand_sizes.length);
  return html`<div class="table">
    <div class="felt"></div>
    ${center(controls)} ${seatRing(dealtIn, seat, (index) => seatExtras(controls, index))}
    ${challengedHand(controls)}
  </div>`;
}

/**
 * Show a penalty, a skip, a call or a catch at the seat that it happened to.
 * @param {Table} table
 * @param {GameEvent} event
 */
export function flashAtSeat(table, { type, seat, target, reason, count, honest }) {
  if (type === "drew" && reason !== "turn") table.flash(seat, "float", `+${count}`);
  else if (type === "deflected") table.flash(target, "float", `+${count}`);
  else if (type === "skipped") table.flash(seat, "stamp", picture("skip-stamp", mark("S")));
  else if (type === "called") table.flash(seat, "float", gettext("UNO!"));
  else if (type === "caught" || (type === "challenged" && !honest))
    table.flash(target, "bubble", gettext("Caught!"));
}
