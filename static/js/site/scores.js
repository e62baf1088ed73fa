/** The scoreboard: totals against the target, tonight's wins, and what a round left each seat with. */

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { repeat } from "lit-html/directives/repeat.js";
import { avatar, nameTag } from "site/avatar.js";
import { linkButton } from "site/buttons.js";
import { cssVars } from "site/css.js";
import { gettext, ngettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { placeBadge, placesOf, ranking } from "site/places.js";
import { teamBadge } from "site/teams.js";

/** @import { App } from "site/app.js" */
/** @import { Flash, Page, ResultRow, RoundResult, Seat, Standing, Table } from "site/types.js" */

/** @param {Standing} standing */
export function goalOf({ target, lowestWins, lastLeftWins }) {
  if (!target) return gettext("One round decides the match.");
  const byScore = lowestWins
    ? gettext("The lowest score wins once anyone reaches %(target)s.", { target })
    : gettext("First to %(target)s points wins.", { target });
  return lastLeftWins ? `${byScore} ${gettext("Or be the last one left.")}` : byScore;
}

/** @param {Seat} seat */
function wins({ wins: count }) {
  if (!count) return nothing;
  const label = ngettext("%(count)s win tonight", "%(count)s wins tonight", count);
  return html`<span class="score-wins" role="img" aria-label=${label} title=${label}>
    ${icon("trophy")}${count}
  </span>`;
}

/** @param {Seat} seat */
function readiness({ ready, bot }) {
  if (!ready || bot) return nothing;
  return html`<span class="score-ready">${icon("check")}${gettext("Ready")}</span>`;
}

/** @param {ResultRow} row */
function leftWith({ cards, text }) {
  return html`<div class="score-hand">${cards}<span>${text}</span></div>`;
}

/**
 * @param {number} score
 * @param {number} gained
 * @param {number} target
 */
function total(score, gained, target) {
  const gain = ngettext("%(count)s point gained.", "%(count)s points gained.", gained);
  const sum = target
    ? gettext("Total: %(score)s of %(target)s.", { score, target })
    : gettext("Total: %(score)s.", { score });
  return html`<div class="score-total" role="img" aria-label=${gained ? `${gain} ${sum}` : sum}>
    ${gained ? html`<span class="score-gain">+${gained}</span>` : nothing}
    <strong>${score}</strong>${target ? html`<small>/${target}</small>` : nothing}
  </div>`;
}

/**
 * The scoreboard hides the seats, so their chat and reactions show in its rows.
 * @param {Flash[]} flashes
 */
export function bubbles(flashes) {
  return repeat(
    flashes.filter(({ kind }) => kind === "bubble"),
    (flash) => flash,
    ({ content }) => html`<span class="score-bubble" aria-hidden="true">${content}</span>`,
  );
}

/**
 * @param {Seat[]} seats
 * @param {Standing} standing
 * @param {RoundResult | null} [result]
 * @param {Table} [table] To mark your own row, and to show bubbles.
 * @param {boolean} [matchOver]
 */
export function scoreboard(seats, standing, result = null, table = undefined, matchOver = false) {
  const { scores, target, eliminated } = standing;
  const places = placesOf(seats, standing, result, matchOver);
  const winners = result?.winners ?? [];
  const row = (/** @type {number} */ index) => {
    const seat = seats[index];
    const left = result?.rows[index];
    const gained = left?.gained ?? 0;
    const tally = cssVars({ before: scores[index] - gained, tally: scores[index], target });
    const isOut = eliminated?.includes(index) ?? false;
    const classes = {
      winner: winners.includes(index),
      yours: index === table?.seat,
      eliminated: isOut,
    };
    return html`<li class=${classMap(classes)} .style=${tally}>
      ${placeBadge(places[index])} ${avatar(seat)}
      <div class="score-who">
        ${teamBadge(seat)} ${nameTag(seat.name)} ${wins(seat)} ${result ? readiness(seat) : nothing}
        ${isOut ? html`<span class="score-out">${gettext("Eliminated")}</span>` : nothing}
      </div>
      ${total(scores[index], gained, target)}
      ${left ? leftWith(left) : nothing} ${target ? html`<div class="score-bar"></div>` : nothing}
      ${bubbles(table?.flashesAt(index) ?? [])}
    </li>`;
  };
  return html`<ol class="scoreboard" tabindex="0" aria-label=${gettext("Scores")}>
    ${ranking(seats, standing, result).map(row)}
  </ol>`;
}

/** @param {Page} page */
export function tonightLink({ history }) {
  return linkButton("crown", gettext("Tonight's scoreboard"), history);
}

/**
 * The body of the Scores dialog.
 * @param {App} app
 * @param {Table} table
 */
export function scoreSheet({ board, page }, table) {
  const standing = board.standing(table);
  return html`<p class="dialog-lead">${goalOf(standing)}</p>
    ${scoreboard(table.seats, standing, null, table)} ${tonightLink(page)}`;
}
