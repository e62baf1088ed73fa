/** How someone is shown: their avatar and their name. */

import { html } from "lit-html";
import { cssVars } from "site/css.js";

/** @param {string} name */
export function hueOf(name) {
  return [...name].reduce((hue, letter) => (hue * 7 + (letter.codePointAt(0) ?? 0) * 137) % 360, 0);
}

/** @param {{name: string, avatar: string}} who Bots share a face, so the name picks its color. */
export function avatar({ name, avatar: picture }) {
  const photo = picture.startsWith("photo-")
    ? html`<img src="/avatars/${picture}.webp" alt="">`
    : "";
  return html`<span class="face" data-avatar=${picture} aria-hidden="true"
    .style=${cssVars({ hue: hueOf(name) })}>${photo}</span>`;
}

/**
 * A long name is cut ahead of its number, which is all that tells "Mei 2" from "Mei".
 * @param {string} name
 * @param {string} [className]
 */
export function nameTag(name, className = "") {
  const [stem, number] = name.split(/(?= \d+$)/);
  return html`<bdi class="name-tag ${className}" title=${name}><span>${stem}</span>${number}</bdi>`;
}
