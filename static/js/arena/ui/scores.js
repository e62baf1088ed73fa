/** The score with its target and the time left, and the live leaderboard. */

import { glyph } from "arena/ui/glyphs.js";
import { html, nothing } from "lit-html";
import { nameTag } from "site/avatar.js";
import { cssVars } from "site/css.js";
import { gettext, ngettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { formatDuration } from "site/time.js";

/** @import { PlayerView, View } from "arena/types.js" */

const LEADERS = 5;
const LAST_MOMENTS_MS = 10000;

/**
 * Best first. Equal scores share a place, and keep their order.
 * @template {{score: number}} Entry
 * @param {Entry[]} entries
 */
export function ranked(entries) {
  const sorted = [...entries].sort((a, b) => b.score - a.score);
  const placeOf = (/** @type {Entry} */ entry) =>
    sorted.findIndex(({ score }) => score === entry.score) + 1;
  return sorted.map((entry) => ({ entry, place: placeOf(entry) }));
}

/** @param {number | null} left */
function timeLeft(left) {
  if (left === null) return nothing;
  return html`<p class="time-left ${left <= LAST_MOMENTS_MS ? "short" : ""}" role="timer"
    aria-label=${gettext("Time left")}>${glyph("clock")}${formatDuration(left)}</p>`;
}

/**
 * @param {View} view
 * @param {PlayerView | undefined} player
 */
export function scorePlate({ options: { target_score: target }, timeLeftMs }, player) {
  const score = player?.score ?? 0;
  const share = target ? Math.min(1, score / target) : 0;
  return html`<div class="score-plate plate" .style=${cssVars({ share })}>
    <p class="score">
      <span class="visually-hidden">${gettext("Score")}</span>
      <span class="orb"></span><b data-score>${score}</b>
      ${target ? html`<span data-target title=${gettext("Target")}>/ ${target}</span>` : nothing}
    </p>
    ${timeLeft(timeLeftMs)}
  </div>`;
}

/**
 * @param {View} view
 * @param {number | null} you
 */
export function leaderboard({ players, options }, you) {
  const rows = ranked(players).filter(({ entry }, at) => at < LEADERS || entry.id === you);
  const count = ngettext("%(count)s player", "%(count)s players", players.length);
  /** @type {(row: {entry: PlayerView, place: number}) => unknown} */
  const row = ({ entry: { id, name, color, score, hp }, place }) =>
    html`<li class="${id === you ? "yours" : ""}" .style=${cssVars({ color })}>
      <span class="place">${place}</span>${nameTag(name)}${hp === 0 ? glyph("skull") : nothing}
      <b>${score}</b>
    </li>`;
  return html`<section class="leaderboard plate" aria-labelledby="leaderboard">
    <header>
      <h2 id="leaderboard">${gettext("Leaderboard")}</h2>
      <span role="img" aria-label=${count} data-players>
        ${icon("people")}${players.length}/${options.max_players}
      </span>
    </header>
    <ol>${rows.map(row)}</ol>
  </section>`;
}
