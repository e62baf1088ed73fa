/** The join form, which lies over the empty arena. */

import { heroCards } from "arena/ui/heroes.js";
import { languageChoice } from "arena/ui/menu.js";
import { html, nothing } from "lit-html";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";

/** @import { ArenaApp } from "arena/ui/app.js" */

/**
 * @param {ArenaApp} app
 * @param {"name" | "server" | "code"} key
 * @param {string} label
 * @param {{hint?: string, fixed?: boolean}} [more]
 */
function field({ entrance }, key, label, { hint, fixed = false } = {}) {
  const onInput = (/** @type {Event} */ event) => {
    entrance[key] = /** @type {HTMLInputElement} */ (event.target).value;
  };
  return html`<div class="field join-${key}">
    <label class="field-label" for="join-${key}">${label}</label>
    <input id="join-${key}" type="text" name=${key} value=${entrance[key]} ?readonly=${fixed}
      placeholder=${hint ?? nothing} autocomplete=${key === "name" ? "nickname" : "off"}
      inputmode=${key === "server" ? "url" : nothing} enterkeyhint="go" spellcheck="false"
      autocapitalize=${{ name: "words", server: "none", code: "characters" }[key]}
      aria-invalid=${entrance.refusal?.field === key} @input=${onInput} />
  </div>`;
}

/** @param {ArenaApp} app */
function fields(app) {
  const { player, exported } = app.page;
  const name = field(app, "name", gettext("Your name"), { fixed: player?.canRename === false });
  if (!exported) return name;
  return [
    name,
    field(app, "code", gettext("Room code"), { hint: gettext("Any arena") }),
    field(app, "server", gettext("Server"), { hint: gettext("None: play solo") }),
  ];
}

/** @param {ArenaApp} app */
function buttons({ entrance, stage, page }) {
  if (stage.failure) {
    return html`<a class="button primary large" href="">${gettext("Reload")}</a>`;
  }
  const { joining, cameToWatch } = entrance;
  const play = { label: gettext("Play"), watch: false };
  const watch = { label: gettext("Watch"), watch: true };
  const [first, second] = cameToWatch ? [watch, play] : [play, watch];
  const other = html`<button type="button" class="button large" aria-disabled=${joining}
    data-does="other" @click=${() => entrance.enter(second.watch)}>${second.label}</button>`;
  return html`<button class="button primary large" aria-busy=${joining} data-does="enter">
      ${joining ? html`<span class="spinner"></span>${gettext("Joining…")}` : first.label}
    </button>
    ${page.invitation?.watchers || page.exported || cameToWatch ? other : nothing}`;
}

/** @param {ArenaApp["page"]} page */
function lead({ invitation, code, player }) {
  const tagline =
    invitation?.host && invitation.host !== player?.name
      ? gettext("%(host)s invites you to play", { host: invitation.host })
      : gettext("Grab the orbs. Fight off orcs, and each other.");
  const facts = invitation?.facts.map((fact) => html` <span>${fact}</span>`);
  return html`<p class="join-tagline">${tagline}</p>
    ${facts ? html`<p class="join-room"><b>${code}</b>${facts}</p>` : nothing}`;
}

/** @param {ArenaApp} app */
export function joinForm(app) {
  const { page, entrance, stage } = app;
  const trouble = stage.failure || entrance.refusal?.message;
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    entrance.enter(entrance.cameToWatch);
  };
  const home = html`<a class="button quiet" href=${page.home}>
    ${icon("leave")}${gettext("All games")}
  </a>`;
  return html`<main class="join ${page.exported ? "exported" : ""}">
    <nav>
      ${page.home ? home : nothing}
      <button type="button" class="button quiet" data-opens="help" @click=${() => app.open("help")}>
        ${icon("help")}${gettext("How to play")}
      </button>
      ${languageChoice(page)}
    </nav>
    <header>
      <h1>${gettext("Arena")}</h1>
      ${lead(page)}
    </header>
    <form @submit=${onSubmit}>
      ${heroCards(page.constants, entrance.hero, (hero) => entrance.choose(hero))}
      <div class="join-foot">
        ${trouble ? html`<p class="errorlist nonfield" role="alert">${trouble}</p>` : nothing}
        ${fields(app)}
        <div class="join-buttons">${buttons(app)}</div>
      </div>
    </form>
  </main>`;
}
