/** How someone is shown: their name, and an initial or a bot's face on a color that it decides. */

import { html } from "lit-html";
import { cssVars } from "site/css.js";
import { icon } from "site/icons.js";

/** @param {string} name */
export function hueOf(name) {
  return [...name].reduce((hue, letter) => (hue * 7 + (letter.codePointAt(0) ?? 0) * 137) % 360, 0);
}

/** @param {{name: string, bot: boolean}} who */
export function avatar({ name, bot }) {
  const [initial] = name.toUpperCase();
  return html`<span class="face" aria-hidden="true" .style=${cssVars({ hue: hueOf(name) })}>
    ${bot ? icon("bot") : initial}
  </span>`;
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
