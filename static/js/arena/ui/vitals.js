/** A player's HP, both cooldowns and the power-ups in force. */

import { EFFECTS } from "arena/engine/constants.js";
import { glyph } from "arena/ui/glyphs.js";
import { HEROES, portrait } from "arena/ui/heroes.js";
import { html, nothing } from "lit-html";
import { cssVars } from "site/css.js";
import { gettext } from "site/i18n.js";

/** @import { Constants, Effect, PlayerView } from "arena/types.js" */

const WOUNDED_HP = 50;
const CRITICAL_HP = 25;

/** @type {Record<Effect, {name: string, about: string}>} */
export const EFFECT_WORDS = {
  speed: { name: gettext("Speed"), about: gettext("You run twice as fast.") },
  shield: { name: gettext("Shield"), about: gettext("It takes the next hit for you.") },
  double: { name: gettext("Double points"), about: gettext("Orbs count twice.") },
};

/**
 * How far each attack has recharged, from 0 to 1.
 * @param {Constants} constants
 * @param {PlayerView} player
 */
export function readiness({ melee, skills, tick_ms: tickMs }, { hero, meleeMs, skillMs }) {
  /** @type {(left: number, ticks: number) => number} */
  const share = (left, ticks) => Math.max(0, 1 - left / (ticks * tickMs));
  return { melee: share(meleeMs, melee.cooldown), skill: share(skillMs, skills[hero].cooldown) };
}

/**
 * @param {Constants} constants
 * @param {PlayerView} player
 */
function healthBar({ player: { hp: full } }, { hp }) {
  const level = hp <= CRITICAL_HP ? "critical" : hp <= WOUNDED_HP ? "wounded" : "healthy";
  return html`<div class="gauge health" data-level=${level} role="meter"
    aria-label=${gettext("Health")} aria-valuemin="0" aria-valuemax=${full} aria-valuenow=${hp}
    .style=${cssVars({ share: hp / full })}><b>${hp}</b></div>`;
}

/**
 * @param {"melee" | "skill"} attack
 * @param {string} label
 * @param {number} share
 */
function cooldownBar(attack, label, share) {
  return html`<div class="gauge cooldown ${share === 1 ? "ready" : ""}" data-cooldown=${attack}
    role="meter" aria-label=${label} aria-valuenow=${Math.round(share * 100)}
    .style=${cssVars({ share })}>
    ${glyph(attack === "melee" ? "swords" : "sparkles")}<span>${label}</span>
  </div>`;
}

/**
 * @param {Effect} effect
 * @param {number} left
 */
function effectChip(effect, left) {
  if (left <= 0) return nothing;
  return html`<li data-effect=${effect}>
    ${glyph(effect)}<span>${EFFECT_WORDS[effect].name}</span><b>${Math.ceil(left / 1000)}</b>
  </li>`;
}

/**
 * @param {Constants} constants
 * @param {PlayerView} player
 */
export function vitals(constants, player) {
  const { melee, skill } = readiness(constants, player);
  return html`<div class="vitals" .style=${cssVars({ color: player.color })}>
    <div class="vitals-plate plate">
      ${portrait(player.hero)} ${healthBar(constants, player)}
      ${cooldownBar("melee", gettext("Attack"), melee)}
      ${cooldownBar("skill", HEROES[player.hero].skill, skill)}
    </div>
    <ul class="effects">
      ${EFFECTS.map((effect) => effectChip(effect, player.effectMs[effect]))}
    </ul>
  </div>`;
}
