/** What every game's cards have in common. Drawings are on a 100-unit square. */

import { html, svg } from "lit-html";

/**
 * @param {string} className
 * @param {unknown} drawing
 */
export function picture(className, drawing) {
  return html`<svg class=${className} viewBox="0 0 100 100" aria-hidden="true">${drawing}</svg>`;
}

export const LANTERN = svg`
  <path class="lantern-line" d="M50 16v10M50 74v11M45 79v5M55 79v5" />
  <rect class="lantern" x="40" y="24" width="20" height="6" rx="2" />
  <rect class="lantern" x="40" y="70" width="20" height="6" rx="2" />
  <rect class="lantern" x="26" y="31" width="48" height="38" rx="19" />
  <path class="lantern-rib" d="M50 31v38M44 31c-10 9-10 29 0 38M56 31c10 9 10 29 0 38" />`;

const EMBLEM = svg`<circle class="lantern-halo" cx="50" cy="50" r="41" />${LANTERN}`;

export function cardBack() {
  return html`<span class="card back">${picture("card-art", EMBLEM)}</span>`;
}
