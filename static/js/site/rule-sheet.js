/** The Rules dialog: what differs from the official rules, a link to share, and all the rest. */

import { html, nothing } from "lit-html";
import { linkButton } from "site/buttons.js";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { copyableLink, shareable } from "site/invite.js";
import { ruleGroup, rulesInPlay, rulesName, turnTimer } from "site/rules.js";

/** @import { Page, Room } from "site/types.js" */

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

/** @param {Room["rule_list"]} rules */
function unchanged(rules) {
  return [...new Set(rules.map(({ group }) => group))].map((group) =>
    ruleGroup(
      group ? gettext("%(group)s: as in Official", { group }) : gettext("As in Official"),
      rules.filter((rule) => rule.group === group),
    ),
  );
}

/**
 * @param {Page} page
 * @param {Room} room
 */
export function ruleSheet(page, room) {
  const { changed, kept } = rulesInPlay(room);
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
    ${unchanged(kept)}`;
}
