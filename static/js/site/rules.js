/** A room's rules, to read and to share. */

import { html, nothing } from "lit-html";
import { linkButton } from "site/buttons.js";
import { gettext, ngettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { copyableLink, shareable } from "site/invite.js";

/** @import { Page, Room } from "site/types.js" */

/** @param {Room} room */
export function rulesName(room) {
  return room.preset ?? gettext("House rules");
}

/** @param {Room} room */
function turnTimer({ turn_seconds: seconds }) {
  if (!seconds) return gettext("No turn timer");
  return ngettext("%(count)s second a turn", "%(count)s seconds a turn", seconds);
}

/**
 * The name of the rules, and how they differ from the official ones.
 * @param {Room} room
 */
export function rulesSummary(room) {
  const changes = room.rule_list
    .filter((rule) => rule.changed && rule.applies)
    .map(({ key, label, value }) =>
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

/**
 * Opens the form for a new room, filled in with this room's rules.
 * @param {Page} page
 * @param {Room} room
 */
function shareLink(page, { rule_list: list, rules }) {
  const link = shareable(page, page.newRoom);
  const changes = list.filter(({ changed }) => changed).map(({ key }) => [key, `${rules[key]}`]);
  if (changes.length > 0) link.search = String(new URLSearchParams(changes));
  return link.href;
}

/**
 * @param {Page} page
 * @param {Room} room
 */
export function ruleSheet(page, room) {
  const inPlay = room.rule_list.filter((rule) => rule.applies);
  const changed = inPlay.filter((rule) => rule.changed);
  const kept = inPlay.filter((rule) => !rule.changed);
  const teaching = html`<p class="fact">
    ${icon("eye")}${gettext("Teaching mode: watchers see every hand, and the match isn't rated.")}
  </p>`;
  return html`<div class="rules-head">
      <p><strong>${rulesName(room)}</strong>${turnTimer(room)}</p>
      ${linkButton("help", gettext("How to play"), page.howToPlay)}
    </div>
    ${room.teaching ? teaching : nothing}
    ${ruleGroup(gettext("Changes from Official"), changed)}
    <h3>${gettext("Share these rules")}</h3>
    ${copyableLink(shareLink(page, room), gettext("Link to a new room with these rules"))}
    ${ruleGroup(gettext("As in Official"), kept)}`;
}
