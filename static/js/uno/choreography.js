/** What moves on the table for each event. Any of the things that it looks for may be absent. */

import { html } from "lit-html";
import { cardBack, picture } from "site/cards.js";
import { FLIGHT_MS, flourish, fly, seatSpot, spotOf } from "site/flight.js";
import { DRAW_GAP_MS, drawGap, range, receive } from "site/hand-motion.js";
import { TURNABOUT } from "uno/art.js";
import { cardFace } from "uno/cards.js";

/** @import { Spot } from "site/flight.js" */
/** @import { GameEvent } from "site/types.js" */
/** @import { Lying } from "site/hand-motion.js" */
/** @import { Table } from "uno/types.js" */

/**
 * What a move has changed.
 * @typedef {object} Change
 * @property {Table} table
 * @property {boolean} recolored
 * @property {(Lying | undefined)[]} played The cards that you played, where they lay.
 * @property {Lying[]} given The hand that you had, if it has gone.
 * @property {Lying[]} arrived Your new cards.
 */

/**
 * @typedef {object} Places
 * @property {Spot | null} stock
 * @property {Spot | null} discard
 * @property {Element | null} top
 * @property {Element[]} lying The discards that show, top last.
 * @property {(Spot | null)[]} seats
 */

/** @typedef {Change & Places} Scene */
/** @typedef {(scene: Scene, event: GameEvent, at: number) => number} Step Returns when the next may start. */

const RIPPLE_MS = 400;
const SWAP_MS = 600;
/** More than this many card backs add nothing but work. */
const MOST_DEALT = 24;
const MOST_DRAWN = 12;
const MOST_PASSED = 4;
const SHUFFLED = 5;
/** Slower than a draw, so that each of several cards played together can be seen. */
const PLAY_GAP_MS = 110;

/**
 * @param {Scene} scene
 * @param {number} delay
 */
function ripple({ discard, table }, delay) {
  if (!discard || !table.view.color) return;
  const size = discard.height * 1.6;
  flourish(
    html`<span class="ripple" data-tint=${table.view.color}></span>`,
    { ...discard, width: size, height: size },
    { transform: ["scale(0.5)", "scale(1.9)"], opacity: [1, 0.8, 0] },
    { delay, duration: RIPPLE_MS },
  );
}

/**
 * @param {Scene} scene
 * @param {number} giver
 * @param {number} taker
 * @param {number} at
 */
function passHand({ table, seats, given, arrived }, giver, taker, at) {
  const [from, to] = [seats[giver], seats[taker]];
  const duration = SWAP_MS * 0.7;
  /** @type {(place: number, count: number) => {delay: number, duration: number}} */
  const timing = (place, count) => ({
    delay: at + ((SWAP_MS - duration) * place) / Math.max(1, count - 1),
    duration,
  });
  if (giver === table.seat && given.length > 0) {
    for (const [place, { code, spot }] of given.entries()) {
      const sides = { firstSide: cardFace(code), side: cardBack() };
      fly({ from: spot, to, ...sides, waitsInView: true, ...timing(place, given.length) });
    }
  } else if (taker !== table.seat || arrived.length === 0) {
    const count = Math.min(MOST_PASSED, table.view.hand_sizes[taker]);
    for (const place of range(count)) fly({ from, to, side: cardBack(), ...timing(place, count) });
  }
  if (taker !== table.seat) return;
  const taken = arrived.splice(0);
  for (const [place, card] of taken.entries())
    receive(from, card, cardFace, timing(place, taken.length));
}

/** @type {Step} A seat that leaves the round puts its cards under the draw pile. */
function handIn({ table, seats, stock, given }, { seat, count }, at) {
  const yours = seat === table.seat ? given : [];
  const shown = yours.length || Math.min(count, MOST_DRAWN);
  for (const place of range(shown)) {
    const card = yours[place];
    const start = card
      ? { from: card.spot, firstSide: cardFace(card.code), waitsInView: true }
      : { from: seats[seat] };
    fly({ ...start, to: stock, side: cardBack(), delay: at + place * drawGap(shown) });
  }
  return at + shown * drawGap(shown);
}

/** @type {Record<string, Step>} */
const STEPS = {
  dealt(scene, { dealer, top }, at) {
    const { table, seats, stock, discard } = scene;
    const yours = scene.arrived.splice(0);
    const sizes = table.view.hand_sizes;
    const laps = Math.min(Math.ceil(MOST_DEALT / seats.length), ...sizes.filter(Boolean));
    const gap = drawGap(laps * seats.length);
    for (const turn of range(laps * seats.length)) {
      const seat = (dealer + 1 + turn) % seats.length;
      if (sizes[seat] === 0 || (seat === table.seat && yours.length > 0)) continue;
      fly({ from: stock, to: seats[seat], side: cardBack(), delay: at + turn * gap });
    }
    const done = Math.max(gap * laps * seats.length, drawGap(yours.length) * yours.length);
    for (const [place, card] of yours.entries()) {
      receive(stock, card, cardFace, { delay: at + (done * place) / yours.length });
    }
    const sides = { firstSide: cardBack(), side: cardFace(top) };
    fly({ from: stock, to: discard, ...sides, becomes: scene.top, delay: at + done + 100 });
    return at + done;
  },

  played(scene, { seat, card, cards = [card], color }, at) {
    const { played, seats, discard, lying } = scene;
    for (const [place, code] of cards.entries()) {
      fly({
        from: played[place]?.spot ?? seats[seat],
        to: discard,
        side: cardFace(code, color),
        becomes: lying.at(place - cards.length),
        waitsInView: place > 0 && played[place] !== undefined,
        delay: at + place * PLAY_GAP_MS,
      });
    }
    const last = at + (cards.length - 1) * PLAY_GAP_MS;
    if (color || scene.recolored) ripple(scene, last + FLIGHT_MS * 0.7);
    return last + FLIGHT_MS;
  },

  deflected({ seats }, { seat, target, count }, at) {
    const side = html`<span class="penalty-token">+${count}</span>`;
    fly({ from: seats[seat], to: seats[target], side, delay: at, duration: SWAP_MS });
    return at + FLIGHT_MS;
  },

  knocked_out: handIn,
  returned: handIn,

  color(scene, _, at) {
    ripple(scene, at);
    return at;
  },

  drew({ table, seats, stock, arrived }, { seat, count }, at) {
    const yours = seat === table.seat ? arrived.splice(0, count) : [];
    const shown = yours.length || Math.min(count, MOST_DRAWN);
    for (const place of range(shown)) {
      const delay = at + place * drawGap(shown);
      if (yours[place]) receive(stock, yours[place], cardFace, { delay });
      else fly({ from: stock, to: seats[seat], side: cardBack(), delay });
    }
    return at + shown * drawGap(shown);
  },

  swapped(scene, { seat, target }, at) {
    passHand(scene, seat, target, at);
    passHand(scene, target, seat, at);
    return at + SWAP_MS;
  },

  rotated(scene, { direction }, at) {
    const playing = range(scene.seats.length).filter((seat) => scene.table.view.hand_sizes[seat]);
    const count = playing.length;
    for (const [place, seat] of playing.entries())
      passHand(scene, seat, playing[(place + direction + count) % count], at);
    return at + SWAP_MS;
  },

  reversed({ stock, discard }, { direction }, at) {
    if (!discard) return at;
    const size = discard.height * 1.7;
    const x = (discard.x + (stock ?? discard).x) / 2;
    const turns = ["rotate(-150deg) scale(0.7)", "rotate(30deg) scale(1.1)"];
    flourish(
      picture("turnabout", TURNABOUT),
      { ...discard, x, width: size, height: size },
      { transform: turns.map((turn) => `scaleX(${direction}) ${turn}`), opacity: [0, 1, 1, 0] },
      { delay: Math.max(0, at - 100), duration: SWAP_MS },
    );
    return at;
  },

  reshuffled({ stock, discard }, _, at) {
    for (const place of range(SHUFFLED)) {
      const from = discard && { ...discard, angle: place % 2 ? 16 : -16 };
      fly({ from, to: stock, side: cardBack(), delay: at + (place * DRAW_GAP_MS) / 2 });
    }
    return at + FLIGHT_MS;
  },
};

/**
 * @param {Table} table
 * @returns {Places}
 */
function findPlaces({ view, seat: yours }) {
  const pile = document.querySelector("[data-top]");
  const top = pile?.querySelector(".discard:last-child") ?? pile;
  const stock = spotOf(document.querySelector("[data-stock]"));
  const hand = spotOf(document.querySelector("[data-hand]"));
  // A phone doesn't show your own seat.
  const inHand = hand && stock && { ...stock, x: hand.x, y: hand.y };
  const seats = view.hand_sizes.map((_, at) => seatSpot(at) ?? (at === yours ? inHand : null));
  return {
    stock,
    discard: spotOf(top),
    top,
    lying: [...(pile?.querySelectorAll(".discard") ?? [])],
    seats,
  };
}

/**
 * @param {Change} change
 * @param {GameEvent[]} events
 */
export function perform(change, events) {
  const scene = { ...change, ...findPlaces(change.table) };
  let at = 0;
  for (const event of events) at = STEPS[event.type]?.(scene, event, at) ?? at;
}
