/** The page's one modal dialog: its frame, and keeping it open or closed. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { isPointing } from "site/focus.js";
import { gettext } from "site/i18n.js";
import { iconButton } from "site/icons.js";
import { notice } from "site/status.js";
import { afterPaint } from "site/time.js";

/** @import { App, RoomApp } from "site/app.js" */

/**
 * @param {RoomApp & {dialog: string | null}} app
 * @param {import("site/dialogs.js").Contents} contents
 */
export function modal(app, contents) {
  const close = () => app.open(null);
  const onBackdrop = (/** @type {Event} */ event) =>
    event.target === event.currentTarget && close();
  // The event comes a task late, by when another dialog may have been opened.
  const onClose = (/** @type {any} */ event) => event.target.open || (app.dialog && close());
  const [title, body] = contents ?? [];
  const inside = html`<header>
      <h2 id="dialog-title">${title}</h2>
      ${iconButton("close", gettext("Close"), close)}
    </header>
    <div class="dialog-body">${body} ${notice(app)}</div>`;
  return html`<dialog id="dialog" class="room-dialog" data-dialog=${app.dialog ?? nothing}
    aria-labelledby="dialog-title" @cancel=${close} @close=${onClose} @click=${onBackdrop}>
    ${app.dialog ? keyed(app.dialog, inside) : nothing}
  </dialog>`;
}

/**
 * Markup can't make a dialog modal, so this follows each render. Going modal, or back, restyles
 * the whole page, so after a tap the dialog is painted first. Keys can't wait: more may follow.
 * @param {App} app
 */
export function syncDialog(app) {
  const element = document.getElementById("dialog");
  if (!(element instanceof HTMLDialogElement)) return;
  if (element.open === Boolean(app.dialog)) {
    // One dialog has replaced another, and the button that was pressed went with it.
    if (!element.contains(document.activeElement)) element.querySelector("button")?.focus();
  } else if (isPointing() && !document.hidden) {
    afterPaint(() => matchModality(app, element));
  } else {
    matchModality(app, element);
  }
}

/**
 * @param {App} app
 * @param {HTMLDialogElement} element
 */
function matchModality(app, element) {
  if (element.open === Boolean(app.dialog) || !element.isConnected) return;
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (app.dialog) element.showModal();
  else element.close();
  if (element.contains(focused)) focused.focus();
  app.redraw();
}
