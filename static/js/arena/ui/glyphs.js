/** The arena's own icons, filled, on the site's 24-unit grid. No emoji font is needed. */

import { html } from "lit-html";

const PATHS = {
  swords:
    "M2 2l4.5.8 10.3 11.5-2.5 2.5L2.8 6.5zM18.2 12.8l1.6 1.5-2 2 4.2 4.2-1.5 1.5-4.2-4.2-2 2-1.5-1.6zM22 2l-.8 4.5-5.3 4.7-3.1-3.3 4.7-5.1zM8 13.1l2.9 2.6-1.2 1.1 1.5 1.4-1.5 1.6-2-2L3.5 22 2 20.5l4.2-4.2-2-2 1.6-1.5 1.4 1.5z",
  sparkles:
    "M10 5q1.2 7.3 8.5 8.5Q11.2 14.7 10 22q-1.2-7.3-8.5-8.5Q8.8 12.3 10 5zM18 1.5q.6 3.9 4.5 4.5-3.9.6-4.5 4.5-.6-3.9-4.5-4.5 3.9-.6 4.5-4.5zM19.5 16q.4 2.6 3 3-2.6.4-3 3-.4-2.6-3-3 2.6-.4 3-3z",
  shield:
    "M12 1.5q4 3 9 3c.5 9-2.5 15-9 18-6.5-3-9.5-9-9-18q5 0 9-3zm0 3.2v15c4.4-2.5 6.5-6.7 6.6-13q-3.6-.4-6.6-2z",
  speed: "M14 1L4 14h6.5L9 23l11-14h-7z",
  double: "M12 1.5l3.1 6.8 7.4.8-5.5 5 1.5 7.4-6.5-3.7-6.5 3.7L7 14.1l-5.5-5 7.4-.8z",
  clock: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zm-1.2 4h2.4v5.5l3.7 2.6-1.4 2-4.7-3.4z",
  skull:
    "M12 2C6.5 2 3 5.7 3 10.5c0 3 1.5 5.2 4 6.5v4h2.5v-2.5h1.3V21h2.4v-2.5h1.3V21H17v-4c2.5-1.3 4-3.5 4-6.5C21 5.7 17.5 2 12 2zM8.3 9a2.3 2.3 0 1 1 0 4.6 2.3 2.3 0 0 1 0-4.6zm7.4 0a2.3 2.3 0 1 1 0 4.6 2.3 2.3 0 0 1 0-4.6zM12 13.5l1.3 2.5h-2.6z",
};

/** @typedef {keyof typeof PATHS} GlyphName */

/** @param {GlyphName} name */
export function glyph(name) {
  return html`<svg class="glyph solid" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}
