/** The keys, as hints over the arena and in the How to play dialog. */

import { EFFECTS } from "arena/engine/constants.js";
import { glyph } from "arena/ui/glyphs.js";
import { EFFECT_WORDS } from "arena/ui/vitals.js";
import { html, nothing } from "lit-html";
import { linkButton } from "site/buttons.js";
import { gettext, pgettext } from "site/i18n.js";

/** @import { ArenaApp } from "arena/ui/app.js" */

const MOVE = pgettext("arena", "Move");
const KEYS = [
  { keys: ["W", "A", "S", "D"], does: MOVE },
  { keys: ["J"], does: gettext("Attack") },
  { keys: ["K"], does: gettext("Skill") },
  { keys: ["L"], does: gettext("Block (hold)") },
  { keys: ["M"], does: gettext("Sound") },
];

/** @param {string[]} keys */
function caps(keys) {
  return keys.map((key) => html`<kbd>${key}</kbd>`);
}

export function keyHints() {
  return html`<ul class="key-hints" aria-label=${gettext("Keyboard")}>
    ${KEYS.map(({ keys, does }) => html`<li>${caps(keys)}<span>${does}</span></li>`)}
  </ul>`;
}

/** @type {(control: unknown, does: string) => unknown} */
const row = (control, does) => html`<div><dt>${control}</dt><dd>${does}</dd></div>`;

function keyRows() {
  return [
    row(caps(["↑", "←", "↓", "→"]), MOVE),
    ...KEYS.map(({ keys, does }) => row(caps(keys), does)),
    row(caps([pgettext("key", "Space")]), gettext("Respawn")),
    row(caps(["Enter"]), gettext("Chat")),
    row(caps(["Esc"]), gettext("Menu")),
  ];
}

function touchRows() {
  return [
    row(gettext("Drag on the left"), MOVE),
    row(glyph("swords"), gettext("Attack")),
    row(glyph("sparkles"), gettext("Skill")),
    row(glyph("shield"), gettext("Block (hold)")),
  ];
}

/** @param {ArenaApp} app */
export function help({ page, controls }) {
  const goal = gettext(
    "Each green orb scores %(points)s. Reach the target first, or lead when time runs out, and be alive for it. Fights score nothing, but they slow your rivals down.",
    { points: page.constants.orb.points },
  );
  return html`<div class="key-help" tabindex="0" role="group" aria-labelledby="dialog-title">
      <p class="dialog-lead">${goal}</p>
      <div>
        <h3>${gettext("Controls")}</h3>
        <dl>${controls.isTouch ? touchRows() : keyRows()}</dl>
      </div>
      <div>
        <h3>${gettext("Power-ups")}</h3>
        <ul class="effect-help">
          ${EFFECTS.map(
            (effect) => html`<li data-effect=${effect}>
              ${glyph(effect)}<b>${EFFECT_WORDS[effect].name}</b>${EFFECT_WORDS[effect].about}
            </li>`,
          )}
        </ul>
      </div>
    </div>
    ${page.howToPlay ? linkButton("rules", gettext("The full rules"), page.howToPlay) : nothing}`;
}
