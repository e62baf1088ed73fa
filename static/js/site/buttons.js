/** The kinds of button that the room's screens and dialogs share. */

import { html } from "lit-html";
import { icon } from "site/icons.js";

/** @import { IconName } from "site/icons.js" */

/**
 * @param {string} label
 * @param {() => void} onClick
 * @param {"" | "primary" | "danger" | "quiet"} [look]
 */
export function button(label, onClick, look = "") {
  return html`<button type="button" class="button ${look}" @click=${onClick}>
    <span>${label}</span>
  </button>`;
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} onClick
 */
export function menuItem(name, label, onClick) {
  return html`<button type="button" @click=${onClick}>${icon(name)}${label}</button>`;
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => void} onChange
 */
export function menuSwitch(name, label, on, onChange) {
  return html`<button type="button" role="switch" aria-checked=${on} @click=${() => onChange(!on)}>
    ${icon(name)}${label}
  </button>`;
}
