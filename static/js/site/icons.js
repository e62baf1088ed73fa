/** Line icons on a 24-unit grid, in the color of the text around them. */

import { html } from "lit-html";

const PATHS = {
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  check: "M5 13l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M5 18L3 7l5.5 4L12 5l3.5 6L21 7l-2 11z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  invite: "M9 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM2 21c1-7 13-7 14 0M19 8v6M16 11h6",
  leave: "M10 4H6a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h4M10 12h11M17 8l4 4-4 4",
  log: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  moon: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z",
  plus: "M12 5v14M5 12h14",
  rules: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zM12 6v14",
  send: "M12 19V5M6 11l6-6 6 6",
  tap: "M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16z",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  turn: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} onClick
 */
export function iconButton(name, label, onClick) {
  return html`<button type="button" class="icon-button" aria-label=${label} @click=${onClick}>
    ${icon(name)}
  </button>`;
}
