/** The four classes: their names, their portraits, and the cards that choose one. */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { cssVars } from "site/css.js";
import { gettext } from "site/i18n.js";

/** @import { Constants, Hero } from "arena/types.js" */

/** @type {Record<Hero, {name: string, skill: string, about: string}>} */
export const HEROES = {
  knight: {
    name: gettext("Knight"),
    skill: gettext("Whirlwind"),
    about: gettext("Cuts down all around you."),
  },
  archer: {
    name: gettext("Archer"),
    skill: gettext("Piercing Shot"),
    about: gettext("Hits all in a long line."),
  },
  mage: {
    name: gettext("Mage"),
    skill: gettext("Arcane Nova"),
    about: gettext("Blasts a wide circle."),
  },
  demon: {
    name: gettext("Demon"),
    skill: gettext("Frenzy Slam"),
    about: gettext("Smashes ahead, and often."),
  },
};

/** @param {Hero} hero */
export function portrait(hero) {
  return html`<span class="hero-portrait" data-hero=${hero} aria-hidden="true"></span>`;
}

/**
 * @param {string} label
 * @param {string | number} value
 * @param {number} share Of the largest among the classes.
 */
function stat(label, value, share) {
  return html`<span class="hero-stat" .style=${cssVars({ share })}>${label} <b>${value}</b></span>`;
}

/**
 * @param {Constants} constants
 * @param {Hero} chosen
 * @param {(hero: Hero) => void} onChoose
 */
export function heroCards({ skills, tick_ms: tickMs }, chosen, onChoose) {
  const farthest = Math.max(...Object.values(skills).map(({ range }) => range));
  const slowest = Math.max(...Object.values(skills).map(({ cooldown }) => cooldown));
  const card = (/** @type {Hero} */ hero) => {
    const { name, skill, about } = HEROES[hero];
    const { range, cooldown } = skills[hero];
    const wait = gettext("%(seconds)s s", { seconds: (cooldown * tickMs) / 1000 });
    return html`<label class="hero-card" data-hero=${hero}>
      <input type="radio" name="hero" value=${hero} .checked=${live(hero === chosen)}
        @change=${() => onChoose(hero)} />
      ${portrait(hero)}
      <strong>${name}</strong>
      <span class="hero-skill">${skill}</span>
      <span class="hero-about">${about}</span>
      ${stat(gettext("Range"), range, range / farthest)}
      ${stat(gettext("Cooldown"), wait, cooldown / slowest)}
    </label>`;
  };
  const heroes = /** @type {Hero[]} */ (Object.keys(HEROES));
  return html`<fieldset class="hero-cards">
    <legend class="visually-hidden">${gettext("Class")}</legend>
    ${heroes.map(card)}
  </fieldset>`;
}
