/** The list of keys, behind `?`. */

import { html, nothing } from "lit-html";
import { gettext, pgettext } from "site/i18n.js";
import { prefers } from "site/preferences.js";
import { roomShortcuts } from "site/shortcuts.js";

/** @import { Shortcut } from "site/access-types.js" */
/** @import { App } from "site/app.js" */

/** @typedef {[caps: string[], label: string]} Row */

/** A longer run of keys would not fit on a phone, so only its ends are shown. */
const MOST_IN_ROW = 4;

/** @returns {Row[]} */
function movingAround() {
  return [
    [["Tab"], gettext("Go to the next part of the table")],
    [["←", "→", "↑", "↓"], gettext("Move among cards or buttons")],
    [["Home", "End"], gettext("Go to the first or the last")],
    [["Enter", pgettext("key", "Space")], gettext("Select a card, play it or press a button")],
    [["Esc"], gettext("Cancel, close or leave the chat")],
  ];
}

/** @type {(shortcut: Shortcut) => Row} */
export const rowOf = ({ keys, label }) => [
  keys.length > MOST_IN_ROW
    ? [gettext("%(first)s to %(last)s", { first: keys[0], last: keys.slice(-1) })]
    : [...keys],
  label,
];

/**
 * @param {string} title
 * @param {Row[]} rows
 */
export function keyList(title, rows) {
  return html`<section>
    <h3>${title}</h3>
    <dl>
      ${rows.map(
        ([caps, label]) => html`<div>
          <dt>${caps.map((cap) => html`<kbd>${cap}</kbd> `)}</dt>
          <dd>${label}</dd>
        </div>`,
      )}
    </dl>
  </section>`;
}

/** @param {App} app */
export function keyHelp(app) {
  const off = gettext("Letter and number keys are off. Turn them on in the menu.");
  return html`${prefers("noShortcuts") ? html`<p class="dialog-lead">${off}</p>` : nothing}
    <div class="key-help" role="group" tabindex="0" aria-labelledby="dialog-title">
      ${keyList(gettext("Playing"), app.board.access.shortcuts().map(rowOf))}
      ${keyList(gettext("Around the table"), roomShortcuts(app).map(rowOf))}
      ${keyList(gettext("Moving the focus"), movingAround())}
    </div>`;
}
