/** The UNO board, as the room loads it. See `Board` in site/types.js. */

import { html, nothing } from "lit-html";
import { gettext, ngettext } from "site/i18n.js";
import { openHands } from "site/open-hands.js";
import { createAccess } from "uno/access.js";
import { buttons } from "uno/buttons.js";
import { cardRow } from "uno/cards.js";
import { colorOffers } from "uno/center.js";
import { Controls } from "uno/controls.js";
import { cues } from "uno/cues.js";
import { Hand } from "uno/hand.js";
import { Motion } from "uno/motion.js";
import { describe, prompt } from "uno/narration.js";
import { cardName } from "uno/notation.js";
import { flashAtSeat, tableZone } from "uno/table.js";

/** @import { Board, RoundResult, Standing } from "site/types.js" */
/** @import { Table } from "uno/types.js" */

/** @param {Controls} controls */
function nextStep(controls) {
  const { selected, choices, table } = controls;
  if (!selected) return prompt(table);
  if (colorOffers(controls).length > 0) return gettext("Choose a color");
  if (choices.length > 0) return gettext("Tap a player to swap hands");
  return gettext("Tap again to play %(card)s", { card: cardName(selected.code) });
}

/** @type {(table: Table) => Standing} */
function standing({ view: { round, scores, target, hand_sizes }, rules }) {
  const lowestWins = rules.scoring === "low";
  return { round, scores, target, lowestWins, cardsLeft: hand_sizes };
}

/** @type {(table: Table) => RoundResult | null} */
function result({ view: { revealed, round_winner: out, winners, teams } }) {
  if (!revealed || out === null) return null;
  return {
    winners: winners.length > 0 ? winners : (teams.find((team) => team.includes(out)) ?? [out]),
    rows: revealed.map(({ cards, points, gained }) => ({
      cards: cards.length > 0 ? cardRow(cards) : null,
      text:
        cards.length > 0
          ? ngettext("%(count)s point", "%(count)s points", points)
          : gettext("Went out"),
      gained,
    })),
  };
}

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
      motion.noteSentCard();
      const seated = table.seat !== null;
      const { hands } = table.view;
      const watching = html`${hands ? openHands(table, hands.map(cardRow)) : nothing}
      <div class="actions" ?hidden=${result(table) !== null}>
        ${table.watching()}
      </div>`;
      return html`${tableZone(controls)}
      ${table.status(nextStep(controls), seated && table.view.turn === table.seat)}
      ${seated ? [hand.render(), buttons(controls)] : watching}`;
    },
  };
}
