/** Your side of the table: your piles, your hand, and the questions that a move may raise. */

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { repeat } from "lit-html/directives/repeat.js";
import { nameTag } from "site/avatar.js";
import { cssVars, WIDE } from "site/css.js";
import { gettext, pgettext } from "site/i18n.js";
import { icon } from "site/icons.js";
import { teamBadge } from "site/teams.js";
import { cardFace } from "skipbo/cards.js";
import { pilesOf, SPINNER, statesOf } from "skipbo/piles.js";
import { cardLabel } from "skipbo/spoken.js";
import { portraitOf } from "skipbo/spots.js";

/** @import { Controls } from "skipbo/controls.js" */
/** @import { HeldCard } from "skipbo/types.js" */

/** More than these would be too narrow to tap on a phone. */
const MOST_IN_ROW = 7;

/** @type {Record<string, string>} The card that a wild stands for, by the way that its pile runs. */
const STARTS = { up: "1", down: "12" };

/**
 * @param {Controls} controls
 * @param {number} seat
 */
export function yourPiles(controls, seat) {
  const { table, enlarged } = controls;
  const { seats, view } = table;
  const you = () => html`<span class="you ${view.turn === seat ? "on-turn" : ""}">
    ${portraitOf(table, seat)}${nameTag(seats[seat].name, "seat-name")}${teamBadge(seats[seat])}
  </span>`;
  const hasDepth = view.discards[seat].some((codes) => codes.length > 2);
  return html`<div class="your-piles" data-seat=${seat} data-zone="yours" role="group"
    aria-label=${gettext("Your piles")}>
    ${WIDE.matches ? you() : nothing}
    <div class="pile-row">
      ${pilesOf(controls, seat, "button")}
      <button type="button" class="see-all" data-enlarge=${seat} ?hidden=${!hasDepth}
        aria-expanded=${enlarged === seat}
        @click=${() => controls.enlarge(enlarged === seat ? null : seat)}>
        ${icon("eye")}${gettext("See all")}
      </button>
    </div>
  </div>`;
}

/**
 * @param {Controls} controls
 * @param {HeldCard} card
 */
function held(controls, card) {
  const { key, code } = card;
  const states = statesOf(controls, key);
  return html`<button type="button" data-card=${code} aria-pressed=${controls.selected === key}
    class=${classMap({ held: true, fresh: controls.fresh.has(key), ...states })}
    @pointerdown=${(/** @type {PointerEvent} */ press) => controls.press(press, key)}
    @click=${() => controls.tap(key)}>
    <span class="lying top">${cardFace(code)}</span>
    <span class="visually-hidden">${cardLabel(controls, card)}</span>
    ${states.sent ? SPINNER : nothing}
  </button>`;
}

/** @param {Controls} controls */
function emptyHand(controls) {
  const pass = html`<button type="button" class="button primary" data-action="pass"
    @click=${() => controls.pass()}>${pgettext("move", "Pass")}</button>`;
  return html`<p class="hint">${gettext("No cards in your hand")}</p>
    ${controls.canPass ? pass : nothing}`;
}

/**
 * The cards are sized for a full hand, so that they don't grow as it is played out.
 * @param {Controls} controls
 */
export function hand(controls) {
  const { cards, table } = controls;
  const full = Math.max(Number(table.rules.hand_size), cards.length);
  const yourTurn = table.view.turn === table.seat;
  const classes = { "hand-zone": true, "your-turn": yourTurn, "two-rows": full > MOST_IN_ROW };
  return html`<div class=${classMap(classes)}>
    <div class="hand" data-hand data-zone="hand" role="toolbar" aria-label=${gettext("Your hand")}
      .style=${cssVars({ full, half: Math.ceil(full / 2) })}>
      ${repeat(
        cards,
        (card) => card.key,
        (card) => held(controls, card),
      )}
      ${cards.length === 0 ? emptyHand(controls) : nothing}
    </div>
  </div>`;
}

/** @param {import("skipbo/questions.js").Answer} answer */
function answerButton({ name, label, run }) {
  const start = STARTS[name];
  const card =
    start && html`<span class="answer-card" aria-hidden="true">${cardFace(start)}</span>`;
  return html`<button type="button" class="button ${name === "back" ? "" : "primary"}"
    data-answer=${name} @click=${run}>${card}<span>${label}</span></button>`;
}

/** @param {Controls} controls */
export function question(controls) {
  if (!controls.question) return nothing;
  const text = controls.prompt();
  return html`<div class="question" data-zone="question" role="group" aria-label=${text}>
    <p>${text}</p>
    ${controls.question.answers.map(answerButton)}
  </div>`;
}
