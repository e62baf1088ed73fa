/** The replay's own keys. Those for reading the table are the room's. */

import { viewpointsOf } from "replay/address.js";
import { projector, replay, transport } from "replay/show.js";
import { isInDialog } from "site/focus.js";
import { gettext, pgettext } from "site/i18n.js";
import { prefers } from "site/preferences.js";
import { keyCap } from "site/shortcuts.js";

function nextViewpoint() {
  const all = viewpointsOf(replay);
  projector.go({ viewpoint: all[(all.indexOf(projector.wanted.viewpoint) + 1) % all.length] });
}

/** @type {Record<string, () => void>} */
const MOVING = {
  ArrowLeft: () => transport.step(-1),
  ArrowRight: () => transport.step(1),
  PageUp: () => transport.previousRound(),
  PageDown: () => transport.nextRound(),
  Home: () => transport.seek(0),
  End: () => transport.seek(replay.match.last),
};

/** @type {Record<string, () => void>} They can be turned off, as a room's letters can. */
const CHARACTERS = {
  K: () => transport.toggle(),
  V: nextViewpoint,
  "-": () => transport.shiftSpeed(-1),
  "+": () => transport.shiftSpeed(1),
  "=": () => transport.shiftSpeed(1),
};

/** @returns {[caps: string[], label: string][]} */
export function replayKeys() {
  return [
    [[pgettext("key", "Space"), "K"], gettext("Play or pause")],
    [["←", "→"], gettext("One move back or on")],
    [["PgUp", "PgDn"], gettext("One round back or on")],
    [["Home", "End"], gettext("Go to the start or the end")],
    [["-", "+"], gettext("Slower or faster")],
    [["V"], gettext("Change the view")],
  ];
}

/** @param {KeyboardEvent} event */
function actionOf(event) {
  const { key, repeat, ctrlKey, altKey, metaKey } = event;
  const focused = document.activeElement;
  if (!key || ctrlKey || altKey || metaKey || isInDialog() || focused?.matches("select")) return;
  // Among cards the arrows move the focus, and in a list they scroll.
  if (key in MOVING) return focused?.closest("[data-zone], [tabindex='0']") ? null : MOVING[key];
  if (repeat) return;
  if (key === " ") return focused?.matches("button") ? null : CHARACTERS.K;
  return prefers("noShortcuts") ? null : CHARACTERS[keyCap(event) ?? key];
}

/** Call it before the room's keyboard listens, which then leaves these keys alone. */
export function listenForKeys() {
  addEventListener("keydown", (event) => {
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
