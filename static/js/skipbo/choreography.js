/** What moves on the table for each event. Any of the things that it looks for may be absent. */

import { html } from "lit-html";
import { cardBack } from "site/cards.js";
import { CALM, FLIGHT_MS, flourish, fly, seatSpot, spotOf, sweep } from "site/flight.js";
import { DRAW_GAP_MS, drawGap, range, receive } from "site/hand-motion.js";
import { cardFace } from "skipbo/cards.js";
import { buildPlace, discardPlace, stockPlace } from "skipbo/notation.js";

/** @import { Spot } from "site/flight.js" */
/** @import { Lying } from "site/hand-motion.js" */
/** @import { GameEvent } from "site/types.js" */
/** @import { Table, View } from "skipbo/types.js" */

/**
 * What a move has changed.
 * @typedef {object} Change
 * @property {Table} table
 * @property {View | null} before
 * @property {Spot | null} origin Where the card lay that was moved, unless in another's hand.
 * @property {Lying[]} arrived Your new cards.
 */

/** @typedef {(change: Change, event: GameEvent, at: number) => number} Step Returns when the next may start. */

const FINISHED_MS = 500;
const GLOW_MS = 450;
/** More than this many card backs add nothing but work. */
const MOST_DEALT = 20;
const SHUFFLED = 6;

/**
 * A pile's top card, and where that lies or would lie. Of two pictures of one pile, the larger.
 * @param {string | undefined} place
 * @returns {{top: Element | null, spot: Spot | null}}
 */
export function findPile(place) {
  const drawn = [...document.querySelectorAll(`[data-pile="${place}"]`)].flatMap((pile) => {
    const top = [...pile.querySelectorAll(".card")].at(-1) ?? null;
    const spot = top ? spotOf(top, top.parentElement) : spotOf(pile.querySelector(".slot") ?? pile);
    return spot ? { top, spot } : [];
  });
  return drawn.sort((a, b) => b.spot.width - a.spot.width)[0] ?? { top: null, spot: null };
}

/**
 * @param {Change} change
 * @param {number} seat
 */
function originOf({ origin }, seat) {
  return origin ?? seatSpot(seat);
}

/**
 * @param {Spot | null} spot
 * @param {number} delay
 */
function glow(spot, delay) {
  if (!spot) return;
  const size = spot.height * 1.5;
  flourish(
    html`<span class="glow"></span>`,
    { ...spot, width: size, height: size },
    { transform: ["scale(0.6)", "scale(1.6)"], opacity: [1, 0.8, 0] },
    { delay, duration: GLOW_MS },
  );
}

/**
 * The view has cleared a pile that this card finishes, so its last top has to be put back.
 * @param {Change} change
 * @param {GameEvent} event
 * @param {Spot | null} spot
 * @param {number} duration
 */
function keepLastTop({ before }, { pile, value, down }, spot, duration) {
  const code = before?.builds[pile].at(-1);
  if (!code || !spot || CALM.matches) return;
  const lying = { transform: ["", ""], opacity: [1, 1] };
  flourish(cardFace(code, down ? value + 1 : value - 1), spot, lying, { delay: 0, duration });
}

/** @type {Record<string, Step>} */
const STEPS = {
  dealt({ table, arrived }, { first }, at) {
    const { stocks, hand_sizes: sizes } = table.view;
    const from = findPile("draw").spot;
    const seats = sizes.map((_, step) => (first + step) % sizes.length);
    const yours = arrived.splice(0);
    const others = seats.filter((seat) => seat !== table.seat || yours.length === 0);
    const laps = Math.min(Math.floor(MOST_DEALT / others.length), ...sizes);
    const backs = range(laps).flatMap(() => others);
    const most = Math.max(backs.length, yours.length);
    const handsMs = drawGap(most + seats.length) * most;
    for (const [turn, seat] of backs.entries()) {
      const delay = at + (handsMs * turn) / backs.length;
      fly({ from, to: seatSpot(seat), side: cardBack(), delay });
    }
    for (const [place, card] of yours.entries()) {
      receive(from, card, cardFace, { delay: at + (handsMs * place) / yours.length });
    }
    for (const [turn, seat] of seats.entries()) {
      const { top: becomes, spot: to } = findPile(stockPlace(seat));
      const delay = at + handsMs + turn * drawGap(most + seats.length);
      fly({ from, to, firstSide: cardBack(), side: cardFace(stocks[seat][0]), becomes, delay });
    }
    return at + handsMs;
  },

  played(change, event, at) {
    const { seat, card, pile, value, down } = event;
    const { top, spot: to } = findPile(buildPlace(pile));
    const flight = { from: originOf(change, seat), to, side: cardFace(card, value), delay: at };
    if (value === (down ? 1 : 12)) {
      keepLastTop(change, event, to, at + FLIGHT_MS);
      fly({ ...flight, staysOpaque: true });
    } else fly({ ...flight, becomes: top });
    return at + FLIGHT_MS;
  },

  completed({ table }, { pile, card, value }, at) {
    const { spot: from } = findPile(buildPlace(pile));
    const delay = CALM.matches ? 0 : at;
    if (!from) return at;
    const side = html`<span class="finished" data-finished=${value}>${cardFace(card, value)}</span>`;
    glow(from, delay);
    // The same move may have shuffled it into a new draw pile.
    const { spot: to } = findPile(table.view.aside_count > 0 ? "aside" : "draw");
    sweep({ from, to, side, delay, stay: FINISHED_MS });
    return at;
  },

  turned_up(_, { seat, card }, at) {
    const { top: becomes, spot } = findPile(stockPlace(seat));
    if (card === null) glow(spot, 0);
    else {
      const sides = {
        firstSide: html`<span class="turning">${cardBack()}</span>`,
        side: cardFace(card),
      };
      fly({ from: spot, to: spot, ...sides, becomes, waitsInView: true, delay: FLIGHT_MS / 2 });
    }
    return at;
  },

  discarded(change, { seat, card, owner, pile }, at) {
    const { top: becomes, spot: to } = findPile(discardPlace(owner, pile));
    fly({ from: originOf(change, seat), to, side: cardFace(card), becomes, delay: at });
    return at + FLIGHT_MS;
  },

  reshuffled(_, __, at) {
    const [aside, to] = [findPile("aside").spot, findPile("draw").spot];
    for (const place of range(SHUFFLED)) {
      const from = aside && { ...aside, angle: place % 2 ? 16 : -16 };
      fly({ from, to, side: cardBack(), delay: at + (place * DRAW_GAP_MS) / 2 });
    }
    return at + FLIGHT_MS;
  },

  drew({ table, arrived }, { seat, count }, at) {
    const from = findPile("draw").spot;
    const yours = seat === table.seat ? arrived.splice(0, count) : [];
    for (const place of range(count)) {
      const delay = at + place * drawGap(count);
      if (yours[place]) receive(from, yours[place], cardFace, { delay });
      else fly({ from, to: seatSpot(seat), side: cardBack(), delay });
    }
    return at + count * drawGap(count);
  },
};

/**
 * @param {Change} change
 * @param {GameEvent[]} events
 */
export function perform(change, events) {
  let at = 0;
  for (const event of events) at = STEPS[event.type]?.(change, event, at) ?? at;
}
