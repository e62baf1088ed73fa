/** The dialog that leads to the TV view, here or on another screen. */

import { html, nothing } from "lit-html";
import { linkButton } from "site/buttons.js";
import { gettext, ngettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { copyableLink, shareable } from "site/invite.js";

/** @import { Page, Room } from "site/types.js" */

/** @param {Room} room */
export function screensText({ screens }) {
  return ngettext("%(count)s TV is connected", "%(count)s TVs are connected", screens);
}

/**
 * @param {Page} page
 * @param {Room} room
 */
export function tvLink(page, room) {
  const address = shareable(page, page.tv);
  return html`<p class="dialog-lead">
      ${gettext("Open this address in a TV's browser. It shows the table and the scores, but never a hand.")}
    </p>
    <p class="tv-address">${address.host}<wbr />${address.pathname}</p>
    ${copyableLink(address.href, gettext("Address of the TV view"))}
    ${linkButton("tab", gettext("Open the TV view here"), page.tv)}
    ${room.screens ? html`<p class="fact">${icon("tv")}${screensText(room)}</p>` : nothing}`;
}
