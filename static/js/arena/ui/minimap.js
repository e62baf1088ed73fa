/** The whole arena from above, in its own units, since the camera shows only a part of it. */

import { html, nothing, svg } from "lit-html";
import { gettext } from "site/i18n.js";

/** @import { Constants, PlayerView, PowerUpView, Spot, View } from "arena/types.js" */

const MARGIN = 3;

/** @type {(orb: Spot) => unknown} */
const orbDot = ({ x, z }) => svg`<circle class="map-orb" cx=${x} cy=${z} r="1.2" />`;

/** @type {(orc: Spot) => unknown} */
const orcDot = ({ x, z }) =>
  svg`<path class="map-orc" d="M0-2 2 1.6H-2z" transform="translate(${x} ${z})" />`;

/** @type {(powerUp: PowerUpView) => unknown} */
const powerUpDot = ({ x, z, effect, visible }) =>
  visible
    ? svg`<path data-effect=${effect} d="M0-2.2 2.2 0 0 2.2-2.2 0z" transform="translate(${x} ${z})" />`
    : nothing;

/**
 * @param {Constants} constants
 * @param {View} view
 * @param {number | undefined} followed
 */
export function minimap({ half_width: half }, view, followed) {
  const edge = half + MARGIN;
  /** @type {(player: PlayerView) => unknown} */
  const playerDot = ({ id, name, x, z, color, hp }) =>
    svg`<circle class="map-player ${id === followed ? "followed" : ""}" data-name=${name}
      data-hp=${hp} cx=${x} cy=${z} r="2" fill=${color} />`;
  return html`<svg class="minimap plate" role="img" aria-label=${gettext("Map of the arena")}
    viewBox="${-edge} ${-edge} ${2 * edge} ${2 * edge}">
    <rect x=${-half} y=${-half} width=${2 * half} height=${2 * half} rx="3" />
    ${view.orbs.map(orbDot)} ${view.powerUps.map(powerUpDot)} ${view.enemies.map(orcDot)}
    ${view.players.map(playerDot)}
  </svg>`;
}
