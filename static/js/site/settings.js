/** The host's dialog for changing the game and its rules between matches. */

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { gettext } from "site/i18n.js";

/** @import { RoomApp } from "site/app.js" */
/** @import { Page } from "site/types.js" */

/** @type {Promise<any> | null} */
let htmx = null;

/** Only this dialog needs htmx, so the page comes without it. A failed load is tried again. */
function loadHtmx() {
  htmx ??= new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = document.querySelector("meta[name=htmx-script]")?.getAttribute("content") ?? "";
    script.onload = () => resolve(/** @type {any} */ (window).htmx);
    script.onerror = () => {
      htmx = null;
      reject();
    };
    document.head.append(script);
  });
  return htmx;
}

/** @param {Element | undefined} placeholder */
async function activate(placeholder) {
  if (!placeholder) return;
  try {
    (await loadHtmx()).process(placeholder);
  } catch {
    placeholder.querySelector("[data-trouble]")?.removeAttribute("hidden");
  }
}

/** @param {Page} page */
export function settingsTitle({ games }) {
  return games.length > 1 ? gettext("Game and rules") : gettext("Change rules");
}

/** @param {RoomApp} app */
export function gameChoice(app) {
  const { games, game: current } = app.page;
  if (games.length < 2) return nothing;
  return html`<div class="game-choice" role="group" aria-label=${gettext("Game")}>
    ${games.map(
      ({ slug: game, name, rules }) => html`<button type="button" class="button"
        aria-pressed=${game === current}
        @click=${() => game === current || app.ask("change_game", { game, rules })}>${name}</button>`,
    )}
  </div>`;
}

/**
 * The server renders the form, and htmx owns everything inside this element.
 * @param {RoomApp} app
 */
export function rulesForm(app) {
  return html`<div class="rules-form" @settings-saved=${() => app.open(null)}>
    <div hx-get=${app.page.settings} hx-trigger="load" hx-swap="outerHTML" data-online
      ${ref(activate)}>
      <p class="errorlist nonfield" role="alert" data-trouble hidden>
        ${gettext("The rules didn't load. Check your connection, then open this again.")}
      </p>
      <span class="spinner"></span>
    </div>
  </div>`;
}
