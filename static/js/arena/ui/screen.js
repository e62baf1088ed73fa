/** Whichever screen is due: the join form, the match with its HUD, or a closed door. */

import { touchPad } from "arena/input/touch-pad.js";
import { dialog } from "arena/ui/dialogs.js";
import { feedLines } from "arena/ui/feed.js";
import { gameOver } from "arena/ui/game-over.js";
import { keyHints } from "arena/ui/help.js";
import { joinForm } from "arena/ui/join-form.js";
import { minimap } from "arena/ui/minimap.js";
import { banners, countdown, deathOverlay, woundFlash } from "arena/ui/overlays.js";
import { leaderboard, scorePlate } from "arena/ui/scores.js";
import { vitals } from "arena/ui/vitals.js";
import { watcherBar } from "arena/ui/watching.js";
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { barOpener, chatButton } from "site/bar.js";
import { CLOSED } from "site/close-codes.js";
import { closedScreen } from "site/closed.js";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { reactionTray, trayFolder } from "site/reactions.js";
import { audience } from "site/watchers.js";

/** @import { View } from "arena/types.js" */
/** @import { ArenaApp } from "arena/ui/app.js" */
/** @import { Room } from "site/types.js" */

/**
 * @param {ArenaApp} app
 * @param {Room} room
 */
function roomButtons(app, room) {
  const { code } = app.page;
  return html`<button type="button" class="bar-chip bar-code" title=${gettext("Invite")}
      data-opens="invite" aria-label=${gettext("Room %(code)s, invite", { code })}
      @click=${() => app.open("invite")}>${icon("invite")}<span>${code}</span></button>
    <div class="bar-end">${audience(room)} ${chatButton(app)} ${reactionTray(app, room)}</div>`;
}

/** @param {ArenaApp} app */
function bar(app) {
  const { room } = app.client;
  const badge = html`<p class="solo-badge" role="status">${gettext("OFFLINE — SOLO MODE")}</p>`;
  return html`<div class="bar plate">
    ${barOpener(app, "menu", gettext("Menu"))}
    <h1 class="visually-hidden">${gettext("Arena")}</h1>
    ${app.solo ? badge : room && roomButtons(app, room)}
  </div>`;
}

/**
 * @param {ArenaApp} app
 * @param {View} view
 */
function foot(app, view) {
  const { match, client, controls } = app;
  if (match.you === null) return client.room ? watcherBar(app, client.room) : nothing;
  if (!controls.isTouch) return guard([], keyHints);
  return view.phase === "game_over" ? nothing : touchPad(app);
}

/**
 * This is drawn at every tick, so what a tick can't change is guarded.
 * @param {ArenaApp} app
 * @param {View} view
 */
function hud(app, view) {
  const { match, revision, page } = app;
  const { me, followed, you } = match;
  const { phase } = view;
  return html`<main class="room hud ${app.controls.isTouch ? "touch" : ""} ${you === null ? "watching" : ""}"
    data-phase=${phase} @pointerdown=${trayFolder(app)}
    @contextmenu=${(/** @type {Event} */ event) => event.preventDefault()}>
    ${woundFlash(match)} ${guard([revision], () => bar(app))} ${scorePlate(view, followed)}
    ${followed ? vitals(page.constants, followed) : nothing} ${leaderboard(view, you)}
    ${minimap(page.constants, view, followed?.id)} ${guard([revision], () => feedLines(app.feed))}
    ${foot(app, view)} ${countdown(match)}
    ${phase === "playing" && me?.hp === 0 ? deathOverlay(app) : nothing}
    ${phase === "game_over" ? gameOver(app, view) : nothing} ${banners(app, view)}
  </main>`;
}

/** @param {ArenaApp} app */
function main(app) {
  const { room, closeCode } = app.client;
  const { view } = app.match;
  if (!app.link) return joinForm(app);
  if (closeCode !== null || room?.status === "expired") {
    const page = { ...app.page, home: app.page.home ?? location.pathname };
    return closedScreen({ page }, closeCode ?? CLOSED.gone);
  }
  if (view) return hud(app, view);
  return html`<main class="doorstep">
    <p class="reconnecting"><span class="spinner"></span>${gettext("Joining…")}</p>
  </main>`;
}

/** @param {ArenaApp} app */
export function screen(app) {
  return html`${main(app)} ${guard([app.revision], () => dialog(app))}`;
}
