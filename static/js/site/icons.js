/** Line icons on a 24-unit grid, in the color of the text around them. */

import { html } from "lit-html";

const PATHS = {
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  check: "M5 13l4.5 4.5L19 7",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M5 18L3 7l5.5 4L12 5l3.5 6L21 7l-2 11z",
  down: "M6 9l6 6 6-6",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  flag: "M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.8.5-1.1.9-1.1 1.6M12 16.7v.1",
  invite: "M9 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM2 21c1-7 13-7 14 0M19 8v6M16 11h6",
  keyboard:
    "M4 6h16a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM6 10.5h.1M10 10.5h.1M14 10.5h.1M18 10.5h.1M8 15h8",
  leave: "M10 4H6a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h4M10 12h11M17 8l4 4-4 4",
  lock: "M7 11h10a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-6a2 2 0 0 1 2-2zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  log: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  moon: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z",
  more: "M4 12a1 1 0 1 0 2 0 1 1 0 0 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 0 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 0 0-2 0",
  muted: "M9 4h9a3 3 0 0 1 3 3v7a3 3 0 0 1-1 2M16 17h-4l-5 4v-4H6a3 3 0 0 1-3-3V7M3 3l17 18",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  people:
    "M9 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM2 21c1-7 13-7 14 0M16 4.5c4 1 4 6 0 7M19 16c2 1 3 3 3 5",
  phone: "M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 17h2",
  play: "M7 5l12 7-12 7z",
  plus: "M12 5v14M5 12h14",
  remove: "M9 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM2 21c1-7 13-7 14 0M17 8l5 5M22 8l-5 5",
  rules: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zM12 6v14",
  send: "M12 19V5M6 11l6-6 6 6",
  silent: "M3 9h4l5-4v14l-5-4H3zM16 9.5l5 5M21 9.5l-5 5",
  sliders: "M4 7h9M17 7h3M15 4v6M4 17h3M11 17h9M9 14v6",
  smile: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM8 14c2 3 6 3 8 0M9 9v1M15 9v1",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9c1.5 2 1.5 4 0 6M19 6c3 4 3 8 0 12",
  tab: "M10 5H6a2 2 0 0 0-2 2v11a2 2 0 0 0 2 2h11a2 2 0 0 0 2-2v-4M14 4h6v6M20 4l-9 9",
  tap: "M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16z",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  turn: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
  tv: "M5 4h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 20h8M12 16v4",
  up: "M6 15l6-6 6 6",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {string} path */
export function lineIcon(path) {
  return html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${path} />
  </svg>`;
}

/** @param {IconName} name */
export function icon(name) {
  return lineIcon(PATHS[name]);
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
