/** A room's rules: to read, and for the host to change between matches. */

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { gettext, ngettext } from "site/i18n.js";

/** @import { App } from "site/app.js" */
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
    .filter((rule) => rule.changed)
    .map(({ label, value }) => gettext("%(label)s: %(value)s", { label, value }));
  return html`<strong>${rulesName(room)}</strong>
    <span class="rule-changes">
      ${[...changes, turnTimer(room)].map((text) => html`<span>${text}</span>`)}
    </span>`;
}

/** @param {Room} room */
export function ruleList(room) {
  const changedFirst = [...room.rule_list].sort((a, b) => Number(b.changed) - Number(a.changed));
  return html`<p class="dialog-lead">${rulesName(room)} · ${turnTimer(room)}</p>
    <dl class="rule-list">
      ${changedFirst.map(
        ({ label, value, help, changed }) => html`<div class=${changed ? "changed" : ""}>
          <dt>
            ${label}
            ${changed ? html`<span class="visually-hidden">${gettext("(house rule)")}</span>` : nothing}
          </dt>
          <dd class="rule-value">${value}</dd>
          <dd class="rule-help">${help}</dd>
        </div>`,
      )}
    </dl>`;
}

/** @param {Element | undefined} element */
function activate(element) {
  // lit calls this before the element is in the document, where htmx can't load into it.
  if (element) queueMicrotask(() => /** @type {any} */ (window).htmx.process(element));
}

/** @param {Page} page */
export function settingsTitle({ games }) {
  return games.length > 1 ? gettext("Game and rules") : gettext("Change rules");
}

/** @param {App} app */
export function gameChoice(app) {
  const { games, game: current } = app.page;
  if (games.length < 2) return nothing;
  return html`<div class="game-choice" role="group" aria-label=${gettext("Game")}>
    ${games.map(
      ({ slug: game, name }) => html`<button type="button" class="button"
        aria-pressed=${game === current}
        @click=${() => game === current || app.ask("change_game", { game })}>${name}</button>`,
    )}
  </div>`;
}

/**
 * The server renders the form, and htmx owns everything inside this element.
 * @param {App} app
 */
export function rulesForm(app) {
  return html`<div class="rules-form" @settings-saved=${() => app.open(null)}>
    <div hx-get=${app.page.settings} hx-trigger="load" hx-swap="outerHTML" ${ref(activate)}>
      <span class="spinner"></span>
    </div>
  </div>`;
}
