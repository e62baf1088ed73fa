/** An overlay's button waits a moment, so that a key or thumb still mashing can't press it. */

import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";

const ARMING_MS = 900;

/** @param {Element | undefined} button */
function arm(button) {
  if (!(button instanceof HTMLButtonElement)) return;
  setTimeout(() => {
    button.disabled = false;
    if (!document.querySelector("dialog[open]")) button.focus({ preventScroll: true });
  }, ARMING_MS);
}

/** @param {KeyboardEvent} event */
function ignoreHeldKey(event) {
  if (event.repeat) event.preventDefault();
}

/**
 * @param {import("arena/ui/app.js").ArenaApp} app
 * @param {"respawn" | "next"} type The request that it sends.
 * @param {string} label
 */
export function armedButton(app, type, label) {
  const send = async () => {
    const refusal = await app.client.ask(type);
    // That one means only that someone else, or an earlier press, got there first.
    if (refusal && refusal.code !== "not_allowed") app.refuse(refusal.message);
  };
  return html`<button type="button" class="button primary large armed" data-does=${type} disabled
    ${ref(arm)} @keydown=${ignoreHeldKey} @click=${send}>${label}</button>`;
}
