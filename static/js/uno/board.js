/** The UNO board, as the room loads it. See `Board` in site/types.js. */

import { html, nothing } from "lit-html";
import { openHands } from "site/open-hands.js";
import { createAccess } from "uno/access.js";
import { buttons } from "uno/buttons.js";
import { cardRow } from "uno/cards.js";
import { Controls } from "uno/controls.js";
import { cues } from "uno/cues.js";
import { Hand } from "uno/hand.js";
import { absenceOf } from "uno/leaving.js";
import { Motion } from "uno/motion.js";
import { describe } from "uno/narration.js";
import { nextStep } from "uno/prompts.js";
import { result, standing } from "uno/results.js";
import { flashAtSeat, tableZone } from "uno/table.js";

/** @import { Board, Markup } from "site/types.js" */

/** @returns {Board} */
export function createBoard() {
  const controls = new Controls();
  const hand = new Hand(controls);
  const motion = new Motion(controls);
  return {
    access: createAccess(controls),
    cues,
    describe,
    standing,
    result,
    update(table, events) {
      motion.update(table, events);
      controls.update(table, events);
      for (const event of events) flashAtSeat(table, event);
    },
    render(table) {
      controls.table = table;
      motion.noteSentCards();
      const seated = table.seat !== null;
      const { hands } = table.view;
      /** @type {(cards: string[], seat: number) => Markup} */
      const openHand = (cards, seat) => {
        const absence = absenceOf(table.view, seat);
        return absence ? html`<small>${absence.label}</small>` : cardRow(cards);
      };
      const watching = html`${hands ? openHands(table, hands.map(openHand)) : nothing}
      <div class="actions" ?hidden=${result(table) !== null}>
        ${table.watching()}
      </div>`;
      return html`${tableZone(controls)}
      ${table.status(nextStep(controls), seated && table.view.turn === table.seat)}
      ${seated ? [hand.render(), buttons(controls)] : watching}`;
    },
  };
}
