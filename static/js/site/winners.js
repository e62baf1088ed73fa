/** Who won, for the head of the results: one seat, a team, or several that share the win. */

import { html, nothing } from "lit-html";
import { avatar } from "site/avatar.js";
import { formatList, gettext, ngettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { goalOf } from "site/scores.js";
import { teamName } from "site/teams.js";

/** @import { Room, RoundResult, Standing } from "site/types.js" */

/** More names than this don't fit a headline. */
const NAMED = 2;

/**
 * @param {Room} room
 * @param {number[]} winners
 */
function namesOf({ seats, seat }, winners) {
  const you = winners.some((winner) => winner === seat) ? [gettext("You")] : [];
  const others = winners.filter((winner) => winner !== seat).map((at) => seats[at]?.name ?? "");
  return [...you, ...others];
}

/**
 * @param {string[]} sides
 * @param {boolean} areTeams
 */
function sharedWin(sides, areTeams) {
  const count = sides.length;
  if (count <= NAMED) return gettext("%(names)s share the win!", { names: formatList(sides) });
  return areTeams
    ? gettext("%(count)s teams share the win!", { count })
    : gettext("%(count)s players share the win!", { count });
}

/**
 * @param {Room} room
 * @param {number[]} winners
 */
export function headline(room, winners) {
  const { seat, teams } = room;
  const matchOver = room.status === "finished";
  const wonTeams = [...teams.keys()].filter((team) => winners.includes(teams[team][0]));
  const sides = teams.length > 0 ? wonTeams.map(teamName) : namesOf(room, winners);
  if (sides.length > 1) return sharedWin(sides, teams.length > 0);

  const youWon = seat !== null && winners.includes(seat);
  if (youWon && winners.length === 1) {
    return matchOver ? gettext("You win the match!") : gettext("You win the round!");
  }
  if (youWon && winners.length > NAMED) {
    return matchOver ? gettext("Your team wins the match!") : gettext("Your team wins the round!");
  }
  const named = winners.length > NAMED ? sides : namesOf(room, winners);
  const [names, count] = [formatList(named), named.length];
  return matchOver
    ? ngettext("%(names)s wins the match!", "%(names)s win the match!", count, { names })
    : ngettext("%(names)s wins the round!", "%(names)s win the round!", count, { names });
}

/**
 * @param {Room} room
 * @param {number[]} winners
 */
export function podium({ seats }, winners) {
  const faces = winners.filter((seat) => seat in seats).map((seat) => avatar(seats[seat]));
  return html`<div class="podium">${icon("crown")}${faces}</div>`;
}

/**
 * How the round ended if that needs saying, and the goal while it is still to be reached.
 * @param {Room} room
 * @param {Standing} standing
 * @param {RoundResult} result
 */
export function byline({ status }, standing, { note }) {
  const lines = [note, status === "finished" ? "" : goalOf(standing)].filter(Boolean);
  return lines.length > 0
    ? html`<p class=${note ? "noted" : ""}>${lines.map((line) => html`<span>${line} </span>`)}</p>`
    : nothing;
}
