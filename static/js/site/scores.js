/** The scoreboard: totals against the target and tonight's wins, with the hands after a round. */

import { html, nothing } from "lit-html";
import { avatar, nameTag } from "site/avatar.js";
import { cssVars } from "site/css.js";
import { gettext, ngettext } from "site/i18n.js";
import { icon } from "site/icons.js";

/** @import { RoundResult, Seat, Standing } from "site/types.js" */

/** @param {Seat} seat */
function wins({ wins: count }) {
  if (!count) return nothing;
  const label = ngettext("%(count)s win tonight", "%(count)s wins tonight", count);
  return html`<span class="score-wins" role="img" aria-label=${label} title=${label}>
    ${icon("trophy")}${count}
  </span>`;
}

/** @param {RoundResult["hands"][number]} hand */
function shownHand({ cards, points }) {
  if (!cards) return html`<div class="score-hand"><span>${gettext("Went out")}</span></div>`;
  return html`<div class="score-hand">
    ${cards}
    <span>${ngettext("%(count)s point", "%(count)s points", points)}</span>
  </div>`;
}

/**
 * @param {Seat[]} seats
 * @param {Standing} standing
 * @param {RoundResult | null} [result]
 */
export function scoreboard(seats, { scores, target, lowestWins }, result = null) {
  const won = (/** @type {number} */ index) => Number(result?.winners.includes(index) ?? 0);
  const merit = scores.map((score) => (lowestWins ? -score : score));
  const order = [...scores.keys()].sort((a, b) => won(b) - won(a) || merit[b] - merit[a]);
  const row = (/** @type {number} */ index) => {
    const seat = seats[index];
    const hand = result?.hands[index];
    if (!seat) return nothing;
    return html`<li class=${won(index) ? "winner" : ""}>
      ${avatar(seat)}
      <div class="score-who">
        ${nameTag(seat.name)} ${wins(seat)}
        ${
          result && seat.ready && !seat.bot
            ? html`<span class="score-ready">${icon("check")}${gettext("Ready")}</span>`
            : nothing
        }
      </div>
      <div class="score-total">
        ${hand?.gained ? html`<span class="score-gain">+${hand.gained}</span>` : nothing}
        <strong>${scores[index]}</strong>${target ? html`<small>/${target}</small>` : nothing}
      </div>
      ${hand ? shownHand(hand) : nothing}
      ${
        target
          ? html`<div class="score-bar" .style=${cssVars({ share: scores[index] / target })}></div>`
          : nothing
      }
    </li>`;
  };
  return html`<ol class="scoreboard" tabindex="0" aria-label=${gettext("Scores")}>
    ${order.map(row)}
  </ol>`;
}
