/** Partners: which team a seat is in, and who plays with you. */

import { html, nothing } from "lit-html";
import { cssVars } from "site/css.js";
import { formatList, gettext } from "site/i18n.js";

/** @import { Room, Seat } from "site/types.js" */

/** Letters, since a number beside a name would read as a rank or a card count. */
const LETTERS = "ABCDEFGH";

/** @param {number} team */
export function teamName(team) {
  return gettext("Team %(letter)s", { letter: LETTERS[team] });
}

/** @param {Seat} seat */
export function teamBadge({ team }) {
  if (team === null) return nothing;
  const label = teamName(team);
  return html`<span class="team-badge" role="img" aria-label=${label} title=${label}
    .style=${cssVars({ team })}>${LETTERS[team]}</span>`;
}

/** @param {Room} room Empty unless you have a partner. */
export function partnersText({ teams, seats, seat: yours }) {
  const team = teams.find((members) => members.some((seat) => seat === yours)) ?? [];
  const names = team.filter((seat) => seat !== yours).map((seat) => seats[seat].name);
  return names.length > 0
    ? gettext("You team up with %(names)s.", { names: formatList(names) })
    : "";
}
