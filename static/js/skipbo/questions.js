/** What has to be asked before a move is sent. */

import { gettext } from "site/i18n.js";
import { isSecondPress } from "site/presses.js";
import { parseMove } from "skipbo/notation.js";
import { hasPlayableStock, movesBetween } from "skipbo/offers.js";

/** @typedef {{name: string, label: string, run: () => void}} Answer */
/** @typedef {{kind: "direction" | "end-turn", place: string, answers: Answer[]}} Question */

/**
 * @param {import("skipbo/types.js").Table} table
 * @param {string} move Without a direction.
 * @returns {Question["kind"] | null}
 */
export function questionAbout(table, move) {
  const { verb, from, to } = parseMove(move);
  const ways = movesBetween(table, from, to).length;
  if (ways > 1) return "direction";
  return ways > 0 && verb === "discard" && hasPlayableStock(table) ? "end-turn" : null;
}

/**
 * @param {Question["kind"]} kind
 * @param {string} place
 * @param {string} move Without its direction, if that is the question.
 * @param {{send: (move: string) => void, back: () => void}} actions
 * @returns {Question}
 */
export function question(kind, place, move, { send, back }) {
  /** @type {(name: string, label: string, act: () => void) => Answer} */
  const answer = (name, label, act) => ({ name, label, run: () => isSecondPress() || act() });
  const onward =
    kind === "end-turn"
      ? [answer("end", gettext("End turn"), () => send(move))]
      : [
          answer("up", gettext("Up from 1"), () => send(`${move} up`)),
          answer("down", gettext("Down from 12"), () => send(`${move} down`)),
        ];
  return { kind, place, answers: [...onward, answer("back", gettext("Go back"), back)] };
}

/** @param {Question} asked */
export function wordingOf({ kind }) {
  return kind === "direction"
    ? gettext("Build up from 1, or down from 12?")
    : gettext("A stock card can still be played. End the turn?");
}
