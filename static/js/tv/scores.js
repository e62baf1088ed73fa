/** The TV's scores: always in the corner, and in full once a round is over. */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { avatar, nameTag } from "site/avatar.js";
import { cssVars } from "site/css.js";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { matchClock } from "site/match-clock.js";
import { placeBadge, placesOf, ranking } from "site/places.js";
import { bubbles } from "site/scores.js";
import { teamBadge } from "site/teams.js";
import { byline, headline, podium } from "site/winners.js";

/** @import { Room, RoundResult, Standing, State, Table } from "site/types.js" */

/** More than this many rows take two columns. */
const ONE_COLUMN = 5;

/**
 * A match of one round has no points until it is over, so it is ranked by the cards left.
 * @param {string} gameName
 * @param {Room} room
 * @param {Standing} standing
 * @param {State | null} state
 */
export function standings(gameName, room, standing, state) {
  const { target, round, cardsLeft, scores, eliminated = [] } = standing;
  const race = standing.race ?? cardsLeft.map((left) => ({ rank: left, label: `${left}` }));
  const ranked = target
    ? standing
    : { ...standing, scores: race.map(({ rank }) => rank), lowestWins: true };
  const clock = matchClock(state);
  const measure = target ? gettext("Scores") : gettext("Cards left");
  const row = (/** @type {number} */ at) => html`<li
    class="${at === state?.turn ? "on-turn" : ""} ${eliminated.includes(at) ? "eliminated" : ""}">
    ${avatar(room.seats[at])} <div class="tv-who">${teamBadge(room.seats[at])}${nameTag(room.seats[at].name)}</div>
    <strong>${target ? scores[at] : race[at].label}</strong>
  </li>`;
  return html`<section class="tv-panel tv-standings">
    <header>
      <h1 class=${clock === nothing ? "" : "visually-hidden"}>${gameName}</h1>
      ${clock}
      <p>${target ? gettext("Round %(round)s", { round }) : measure}</p>
    </header>
    <ol aria-label=${measure}>${repeat(ranking(room.seats, ranked, null), (at) => at, row)}</ol>
  </section>`;
}

/**
 * @param {Room} room
 * @param {Standing} standing
 * @param {RoundResult} result
 * @param {Table} table
 */
export function results(room, standing, result, table) {
  const { winners, rows } = result;
  const order = ranking(room.seats, standing, result);
  const places = placesOf(room.seats, standing, result, room.status === "finished");
  const row = (/** @type {number} */ at) => {
    const seat = room.seats[at];
    const { cards, text, gained } = rows[at];
    return html`<li class="${winners.includes(at) ? "winner" : ""} ${standing.eliminated?.includes(at) ? "eliminated" : ""}">
      ${placeBadge(places[at])} ${avatar(seat)}
      <div class="tv-who">
        ${teamBadge(seat)} ${nameTag(seat.name)}
        ${seat.wins ? html`<span class="tv-wins">${icon("trophy")}${seat.wins}</span>` : nothing}
        ${seat.ready ? icon("check") : nothing}
      </div>
      <div class="tv-hand">${cards}</div>
      <p class="tv-points">${text}</p>
      <div class="tv-total">
        <strong>${standing.scores[at]}</strong>${gained ? html`<span>+${gained}</span>` : nothing}
      </div>
      ${bubbles(table.flashesAt(at))}
    </li>`;
  };
  const matchOver = room.status === "finished" ? "match-over" : "";
  return html`<section class="tv-panel tv-results fresh ${matchOver}" data-round-end>
    <header>
      ${podium(room, winners)}
      <h2>${headline(room, winners)}</h2>
      ${byline(room, standing, result)}
    </header>
    <ol class=${order.length > ONE_COLUMN ? "crowded" : ""}
      .style=${cssVars({ rows: Math.ceil(order.length / 2) })}>${order.map(row)}</ol>
  </section>`;
}
