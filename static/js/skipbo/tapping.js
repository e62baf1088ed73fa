/** What a tap on a card or a pile means. A key stands for a tap. */

import { isPointing } from "site/focus.js";
import { gettext } from "site/i18n.js";
import { prefers } from "site/preferences.js";
import { isLongPress, isSecondPress } from "site/presses.js";
import { focusFirstTarget } from "skipbo/focusing.js";
import { buildPlace, parsePlace, writeMove } from "skipbo/notation.js";
import { isWithinReach, onlyPlay } from "skipbo/offers.js";

/** @import { Controls } from "skipbo/controls.js" */

/**
 * The second half of a double tap does nothing. Enter, Enter may select and build, but no more.
 * @param {Controls} controls
 * @param {string} name
 */
function isStray({ selected }, name) {
  const isHarmless = !isPointing() && (!selected || parsePlace(name)?.kind === "build");
  return isSecondPress() && !isHarmless;
}

/**
 * Whether a tap on a pile means "put it here". A discard pile is a source as well.
 * @param {Controls} controls
 * @param {string} name
 */
function isAimedAt(controls, name) {
  const kind = parsePlace(name)?.kind;
  if (kind !== "discard") return kind === "build";
  const offersCard = isWithinReach(controls.table, name) && controls.codeOf(name) !== null;
  return controls.isTarget(name) || !offersCard;
}

/**
 * With "Play with one tap", the play to make at once. A long press only selects, since a card that
 * could be played may be one to discard.
 * @param {Controls} controls
 * @param {string} source
 */
function playAtOnce(controls, source) {
  const wanted = prefers("oneTap") && isPointing() && !isLongPress() && !controls.outbox.sending;
  return wanted ? onlyPlay(controls.table, controls.written(source)) : null;
}

/**
 * @param {Controls} controls
 * @param {string} name
 */
function pick(controls, name) {
  const { table, outbox } = controls;
  const place = parsePlace(name);
  const card = controls.codeOf(name);
  const play = playAtOnce(controls, name);
  if (place?.kind === "build") table.notify(gettext("Choose a card first."));
  else if (!card) controls.refuse(name, gettext("That pile is empty."));
  else if (play) controls.send(play, name);
  // While a move is on its way, what is playable is about to change.
  else if (!place || controls.isPlayable(name) || outbox.sending) {
    controls.select(name);
    focusFirstTarget(controls);
  } else if (isWithinReach(table, name)) {
    controls.refuse(name, gettext("No build pile takes this %(card)s.", { card }));
  } else controls.send(writeMove(name, buildPlace(0)), name);
}

/**
 * @param {Controls} controls
 * @param {string} name A source or a place.
 */
export function tap(controls, name) {
  const { selected } = controls;
  if (name === selected) controls.putDown();
  else if (isStray(controls, name) || controls.refuseOffTurn(name)) return;
  else if (selected && isAimedAt(controls, name)) controls.moveTo(name);
  else pick(controls, name);
}
