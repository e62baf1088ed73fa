/** What is left of a match that has a time limit. */

import { html, nothing } from "lit-html";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { formatDuration } from "site/time.js";

/** @import { State } from "site/types.js" */

const LAST_MINUTE_MS = 60_000;

/** @param {State | null} state Null without a limit, and once the match is over. */
function timeLeft(state) {
  return state?.ends_at ? state.ends_at - Date.now() : (state?.time_left ?? null);
}

/** @param {State | null} state */
export function lastMinuteText(state) {
  const left = timeLeft(state);
  const isLast = left !== null && left <= LAST_MINUTE_MS;
  return isLast ? gettext("The match ends in less than a minute.") : "";
}

/** @param {State | null} state */
export function timeLeftText(state) {
  const left = timeLeft(state);
  if (left === null) return "";
  return gettext("%(time)s left in the match.", { time: formatDuration(left) });
}

/** @param {State | null} state */
export function matchClock(state) {
  const left = timeLeft(state);
  if (left === null) return nothing;
  return html`<span class="match-clock ${lastMinuteText(state) ? "last-minute" : ""}" role="timer"
    aria-label=${timeLeftText(state)}>
    ${icon(state?.ends_at ? "clock" : "pause")}${formatDuration(left)}
  </span>`;
}
