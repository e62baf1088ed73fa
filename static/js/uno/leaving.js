/** Seats that no longer hold cards while the others play on: finished, over the limit, eliminated. */

import { html, nothing } from "lit-html";
import { gettext, pgettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { ordinal } from "site/places.js";

/** @import { Table, View } from "uno/types.js" */

/** @typedef {{why: "finished" | "out" | "eliminated", place: number, label: string}} Absence */

/**
 * Null for a seat that is still playing. A partner shares the place of whoever went out.
 * @param {View} view
 * @param {number} seat
 * @returns {Absence | null}
 */
export function absenceOf({ finished, out, eliminated, teams, hand_sizes }, seat) {
  if (hand_sizes[seat] > 0) return null;
  const side = teams.find((team) => team.includes(seat)) ?? [seat];
  const place = finished.findIndex((one) => side.includes(one)) + 1;
  if (place) return { why: "finished", place, label: ordinal(place) };
  if (out.includes(seat)) return { why: "out", place, label: pgettext("of the round", "Out") };
  if (!eliminated.includes(seat)) return null;
  return { why: "eliminated", place, label: gettext("Eliminated") };
}

/**
 * @param {Absence} absence
 * @param {string} name
 */
export function absenceSentence({ why, label: place }, name) {
  if (why === "finished") return gettext("%(name)s finished %(place)s.", { name, place });
  return why === "out"
    ? gettext("%(name)s is out of this round.", { name })
    : gettext("%(name)s is out of the match.", { name });
}

/** @param {Absence} absence In place of the seat's count of cards. */
export function absenceMark({ why, place, label }) {
  return html`<span class="seat-absence ${why}" data-place=${place || nothing}>${label}</span>`;
}

/**
 * Null while you play, and once the results are up.
 * @param {Table} table
 * @returns {{picture: import("site/icons.js").IconName, title: string, text: string} | null}
 */
export function yourAbsence({ view, seat, rules }) {
  const absence = seat === null || view.turn === null ? null : absenceOf(view, seat);
  if (!absence) return null;
  if (absence.why === "finished") {
    const title = gettext("You finished %(place)s!", { place: absence.label });
    return { picture: "trophy", title, text: gettext("The others play on for the next place.") };
  }
  if (absence.why === "out") {
    const text = gettext("You went over the limit of %(limit)s cards.", {
      limit: Number(rules.hand_limit),
    });
    return { picture: "flag", title: gettext("You are out of this round."), text };
  }
  const text = gettext("Stay and watch: your seat is kept for a rematch.");
  return { picture: "eye", title: gettext("You are out of the match."), text };
}

/** @param {Table} table What lies where your hand was. */
export function absenceNote(table) {
  const yours = yourAbsence(table);
  if (!yours) return nothing;
  return html`<div class="hand-note">
    ${icon(yours.picture)}<strong>${yours.title}</strong><span>${yours.text}</span>
  </div>`;
}
