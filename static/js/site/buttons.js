/** The kinds of button that the room's screens and dialogs share. */

import { html, nothing } from "lit-html";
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
 * The main button of a screen, which sends one request.
 * @param {import("site/app.js").App} app
 * @param {string} type
 * @param {string} label
 */
export function requestButton(app, type, label) {
  return html`<button type="button" class="button primary" data-does=${type}
    @click=${() => app.ask(type)}><span>${label}</span></button>`;
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} onClick
 * @param {string} [opens] The dialog that it leads to.
 */
export function menuItem(name, label, onClick, opens) {
  return html`<button type="button" data-opens=${opens ?? nothing} @click=${onClick}>
    ${icon(name)}${label}
  </button>`;
}

/**
 * Like `linkButton`, it opens another tab, which leaves the seat taken.
 * @param {IconName} name
 * @param {string} label
 * @param {string} href
 * @param {() => void} onClick
 */
export function menuLink(name, label, href, onClick) {
  return html`<a href=${href} target="_blank" @click=${onClick}>${icon(name)}${label}</a>`;
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {string} href
 */
export function linkButton(name, label, href) {
  return html`<a class="button" href=${href} target="_blank">${icon(name)}${label}</a>`;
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
