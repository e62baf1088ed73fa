/** The ways into a room: its code, its QR, its link, and another tab. */

import { html, nothing } from "lit-html";
import { copy } from "lobby/clipboard.js";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";

/** @import { RoomApp } from "site/app.js" */
/** @import { Page, Room } from "site/types.js" */

const COPIED_MS = 2000;

/** @param {Event} event */
async function onCopy(event) {
  const row = /** @type {HTMLElement} */ (event.currentTarget).closest(".invite-link");
  const field = row?.querySelector("input");
  if (!row || !field || !(await copy(field))) return;
  row.classList.add("copied");
  setTimeout(() => row.classList.remove("copied"), COPIED_MS);
}

/**
 * @param {string} link
 * @param {string} label
 */
export function copyableLink(link, label) {
  return html`<div class="invite-link">
    <input type="text" readonly aria-label=${label} .value=${link}
      @focus=${(/** @type {any} */ event) => event.target.select()} />
    <button type="button" class="button" aria-live="polite" @click=${onCopy}>
      <span class="before">${gettext("Copy")}</span><span class="after">${gettext("Copied")}</span>
    </button>
  </div>`;
}

/**
 * A page of this site, at the address that other devices can reach.
 * @param {Page} page
 * @param {string} path
 */
export function shareable(page, path) {
  return new URL(path, page.invite);
}

/** @param {Page} page */
export function inviteLink(page) {
  return copyableLink(page.invite, gettext("Invite link"));
}

/**
 * @param {Page} page
 * @param {Room} room
 */
export function inviteCard(page, { locked }) {
  const lock = html`<span class="invite-lock">${icon("lock")}${gettext("Room locked")}</span>`;
  return html`<div class="invite-card">
    <p class="invite-label">${gettext("Room code")}</p>
    <p class="invite-code" data-code>${page.code}</p>
    <img loading="lazy" src=${page.qr} width="160" height="160"
      alt=${gettext("QR code of the invite link")} />
    ${locked ? lock : html`<p class="invite-caption">${gettext("Scan to join")}</p>`}
  </div>`;
}

/**
 * @param {RoomApp} app
 * @param {Room} room
 */
export function anotherPlayerLink(app, room) {
  if (room.public || room.locked) return nothing;
  return html`<a class="another-player" href=${app.page.another} target="_blank"
    @click=${() => app.open(null)}>${icon("tab")}${gettext("Join as another player")}</a>`;
}
