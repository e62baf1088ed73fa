/** What lies over the arena for a while: banners, the countdown, the red flash, and death. */

import { armedButton } from "arena/ui/arming.js";
import { glyph } from "arena/ui/glyphs.js";
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button } from "site/buttons.js";
import { gettext, ngettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { notice } from "site/status.js";

/** @import { View } from "arena/types.js" */
/** @import { ArenaApp } from "arena/ui/app.js" */
/** @import { Match } from "arena/ui/match.js" */

/**
 * @param {ArenaApp} app
 * @param {View} view
 */
function lobbyBanner(app, { options, players }) {
  const missing = Math.max(1, options.min_players - players.length);
  return html`<div class="banner plate" data-banner="lobby">
    <p>
      <strong>
        ${ngettext("Waiting for %(count)s more player", "Waiting for %(count)s more players", missing)}
      </strong>
      <small>${gettext("Room code")} <b>${app.page.code}</b></small>
    </p>
    <button type="button" class="button primary" @click=${() => app.open("invite")}>
      ${icon("invite")}${gettext("Invite")}
    </button>
  </div>`;
}

/** @param {ArenaApp} app */
function droppedBanner({ client }) {
  return html`<div class="banner plate" data-banner="dropped">
    <span class="spinner"></span>
    <p><strong>${gettext("connection lost — retrying")}</strong></p>
    ${button(gettext("Retry"), () => client.retry(), "quiet")}
  </div>`;
}

/**
 * @param {ArenaApp} app
 * @param {View} view
 */
export function banners(app, view) {
  if (!app.solo && !app.client.connected) {
    return html`<div class="banners">${droppedBanner(app)}</div>`;
  }
  return html`<div class="banners">
    ${view.phase === "lobby" ? lobbyBanner(app, view) : nothing}
    ${app.dialog ? nothing : notice(app)}
  </div>`;
}

/** @param {Match} match */
export function countdown({ view, saysGo }) {
  if (view?.phase !== "countdown" && !saysGo) return nothing;
  const call = saysGo ? gettext("GO!") : Math.max(1, Math.ceil((view?.countdownMs ?? 0) / 1000));
  return keyed(call, html`<p class="countdown ${saysGo ? "go" : ""}">${call}</p>`);
}

/** @param {Match} match */
export function woundFlash({ wounds }) {
  return wounds ? keyed(wounds, html`<div class="wound"></div>`) : nothing;
}

/** @param {PointerEvent} event A second finger gets no click, and the first may be on the stick. */
function pressRespawn({ currentTarget, target, isPrimary, button: mouseButton }) {
  const respawn = /** @type {HTMLElement} */ (currentTarget).querySelector("button");
  if (mouseButton === 0 && (target !== respawn || !isPrimary)) respawn?.click();
}

/** @param {ArenaApp} app */
export function deathOverlay(app) {
  const how = app.controls.isTouch
    ? gettext("Tap anywhere to respawn. You keep your score.")
    : gettext("Click or press Space to respawn. You keep your score.");
  return html`<section class="overlay death" data-overlay="death" aria-labelledby="death"
    @pointerdown=${pressRespawn}>
    ${glyph("skull")}
    <h2 id="death">${gettext("You fell")}</h2>
    <p class="epitaph">${app.match.epitaph}</p>
    ${armedButton(app, "respawn", gettext("Respawn"))}
    <p class="hint">${how}</p>
  </section>`;
}
