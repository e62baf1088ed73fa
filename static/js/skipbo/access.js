/** What the Skip-Bo board tells speech and the keyboard. See `Access` in site/access-types.js. */

import { shortcuts } from "skipbo/keys.js";
import { alerts, describeAloud, hints, readSeat, readTable } from "skipbo/spoken.js";

/** @import { Access } from "site/access-types.js" */
/** @import { Controls } from "skipbo/controls.js" */

/** The focus starts on the answer that costs least if it is given by mistake. */
const FIRST_ANSWER = { direction: "[data-answer='up']", "end-turn": "[data-answer='back']" };

/**
 * @param {Controls} controls
 * @returns {Access}
 */
export function createAccess(controls) {
  return {
    describe: describeAloud,
    alerts,
    hints: () => hints(controls),
    readTable,
    readSeat,
    shortcuts: () => shortcuts(controls),
    question: () => controls.question && FIRST_ANSWER[controls.question.kind],
    cancel: () => controls.cancel(),
  };
}
