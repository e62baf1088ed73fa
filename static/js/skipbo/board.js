/** The Skip-Bo board, as the room loads it. See `Board` in site/types.js. */

import { html, nothing } from "lit-html";
import { openHands } from "site/open-hands.js";
import { createAccess } from "skipbo/access.js";
import { builds } from "skipbo/builds.js";
import { cardRow } from "skipbo/cards.js";
import { Controls } from "skipbo/controls.js";
import { cues } from "skipbo/cues.js";
import { Enlarged } from "skipbo/enlarged.js";
import { Motion } from "skipbo/motion.js";
import { describe, prompt } from "skipbo/narration.js";
import { sortHand } from "skipbo/notation.js";
import { result, standing } from "skipbo/results.js";
import { isLined, onResize, ringOf } from "skipbo/seating.js";
import { spots } from "skipbo/spots.js";
import { hand, question, yourPiles } from "skipbo/yours.js";

/** @import { Board } from "site/types.js" */
/** @import { Table } from "skipbo/types.js" */

/** @param {Table} table What takes the place of a player's own cards. */
function gallery(table) {
  const rows = table.view.hands?.map((codes) => cardRow(sortHand(codes).map(({ code }) => code)));
  return html`${rows ? openHands(table, rows) : nothing}
    <div class="actions" ?hidden=${result(table) !== null}>${table.watching()}</div>`;
}

/** @returns {Board} */
export function createBoard() {
  const controls = new Controls();
  const motion = new Motion(controls);
  const enlarged = new Enlarged(controls);
  return {
    access: createAccess(controls),
    cues,
    describe,
    standing,
    result,
    update(table, events) {
      motion.update(table, events);
      controls.update(table, events);
    },
    render(table) {
      controls.table = table;
      onResize(table.redraw);
      const { seat, view } = table;
      return html`<div class="table" data-ring=${ringOf(table)} ?data-lined=${isLined(table)}>
          <div class="felt"></div>
          ${spots(controls)} ${enlarged.render()} ${builds(controls)} ${question(controls)}
        </div>
        ${table.status(controls.prompt() ?? prompt(table), seat !== null && view.turn === seat)}
        ${seat === null ? gallery(table) : [yourPiles(controls, seat), hand(controls)]}`;
    },
  };
}
