/** The controls on a touch screen: the stick's half, and the four buttons. */

import { glyph } from "arena/ui/glyphs.js";
import { readiness } from "arena/ui/vitals.js";
import { html } from "lit-html";
import { cssVars } from "site/css.js";
import { gettext } from "site/i18n.js";
import { icon } from "site/icons.js";

/** @import { Action } from "arena/input/controls.js" */
/** @import { ArenaApp } from "arena/ui/app.js" */
/** @import { GlyphName } from "arena/ui/glyphs.js" */

/** Safari zooms on a double tap and magnifies on a long press, whatever the style sheet says. */
const NO_GESTURES = {
  handleEvent: (/** @type {Event} */ event) => event.cancelable && event.preventDefault(),
  passive: false,
};

/** @param {MouseEvent} event No pointer made this click: a key did, or a screen reader. */
const isWithoutPointer = (event) => event.detail === 0;

/** @param {ArenaApp} app */
export function touchPad(app) {
  const { controls, match, page, play, sound } = app;
  const { touch } = controls;
  const { melee, skill } = match.me ? readiness(page.constants, match.me) : { melee: 1, skill: 1 };
  /** @type {(action: Action, picture: GlyphName, label: string, share: number) => unknown} */
  const pad = (action, picture, label, share) => {
    const onClick = (/** @type {MouseEvent} */ event) =>
      isWithoutPointer(event) && action !== "block" && play.strike(action);
    return html`<button type="button" class="pad ${touch.isHeld(action) ? "held" : ""}"
      data-action=${action} ?data-cooling=${share < 1} aria-label=${label}
      .style=${cssVars({ share })} @click=${onClick}
      @pointerdown=${(/** @type {PointerEvent} */ event) => touch.press(event, action)}>
      ${glyph(picture)}
    </button>`;
  };
  return html`<div class="touch-pad" @touchstart=${NO_GESTURES}>
    <div class="stick-zone" @pointerdown=${(/** @type {PointerEvent} */ event) => touch.grab(event)}>
      <span class="stick"><small>${gettext("Drag to move")}</small></span>
    </div>
    ${pad("melee", "swords", gettext("Attack"), melee)}
    ${pad("skill", "sparkles", gettext("Skill"), skill)}
    ${pad("block", "shield", gettext("Block (hold)"), 1)}
    <button type="button" class="pad" data-action="sound" role="switch" aria-checked=${!sound.muted}
      aria-label=${gettext("Sound")} @pointerdown=${() => app.toggleSound()}
      @click=${(/** @type {MouseEvent} */ event) => isWithoutPointer(event) && app.toggleSound()}>
      ${icon(sound.muted ? "silent" : "sound")}
    </button>
  </div>`;
}
