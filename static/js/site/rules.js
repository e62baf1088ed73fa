/** A room's rules, in words. */

import { html, nothing } from "lit-html";
import { gettext, ngettext } from "site/i18n.js";

/** @import { Room } from "site/types.js" */

/** @param {Room} room */
export function rulesName(room) {
  return room.preset ?? gettext("House rules");
}

/** @param {Room} room */
export function turnTimer({ turn_seconds: seconds }) {
  if (!seconds) return gettext("No turn timer");
  return ngettext("%(count)s second a turn", "%(count)s seconds a turn", seconds);
}

/** @param {Room} room The rules that apply, by whether they differ from the official ones. */
export function rulesInPlay({ rule_list: rules }) {
  const inPlay = rules.filter((rule) => rule.applies);
  return {
    changed: inPlay.filter((rule) => rule.changed),
    kept: inPlay.filter((rule) => !rule.changed),
  };
}

/**
 * The name of the rules, and how they differ from the official ones.
 * @param {Room} room
 */
export function rulesSummary(room) {
  const changes = rulesInPlay(room).changed.map(({ key, label, value }) =>
    room.rules[key] === true ? label : gettext("%(label)s: %(value)s", { label, value }),
  );
  if (room.teaching) changes.unshift(gettext("Teaching mode"));
  return html`<strong>${rulesName(room)}</strong>
    <span class="rule-changes">
      ${[...changes, turnTimer(room)].map((text) => html`<span>${text}</span>`)}
    </span>`;
}

/**
 * @param {string} title
 * @param {Room["rule_list"]} rules
 */
export function ruleGroup(title, rules) {
  if (rules.length === 0) return nothing;
  return html`<h3>${title}</h3>
    <dl class="rule-list">
      ${rules.map(
        ({ label, value, help, changed }) => html`<div class=${changed ? "changed" : ""}>
          <dt>${label}</dt>
          <dd class="rule-value">${value}</dd>
          <dd class="rule-help">${help}</dd>
        </div>`,
      )}
    </dl>`;
}
