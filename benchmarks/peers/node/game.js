// The peers' game: UNO's deck and turns, with no calls or challenges. Its frames have our fields.

export const SEATS = 4;
const HAND = 7;
const TARGET = 500;
/** @type {Record<string, string>} */
const COLORS = { R: "red", Y: "yellow", G: "green", B: "blue" };
const DECK = [
  ...Object.keys(COLORS).flatMap((suit) => [..."0112233445566778899SSRRDD"].map((it) => suit + it)),
  ...["W", "W4"].flatMap((wild) => Array(4).fill(wild)),
];

/**
 * Plain data that is changed in place, as boardgame.io wants it.
 * @typedef {object} State
 * @property {number} version
 * @property {number} round
 * @property {number[]} scores
 * @property {string[][]} hands
 * @property {string[]} pile
 * @property {string[]} discards
 * @property {string} color
 * @property {number} direction
 * @property {number | null} turn
 * @property {string | null} drawn
 * @property {number | null} winner
 * @property {number[]} ready
 * @property {object[]} events
 */

/** @returns {State} */
export function start() {
  return { version: 0, round: 1, scores: Array(SEATS).fill(0), ...deal() };
}

/**
 * @param {State} state
 * @param {number} seat
 * @returns {string[]}
 */
export function legal(state, seat) {
  if (seat !== state.turn) return [];
  const face = state.discards.at(-1).slice(1);
  const fits = (card) =>
    card[0] === "W" || COLORS[card[0]] === state.color || card.slice(1) === face;
  const cards = state.drawn ? [state.drawn] : [...new Set(state.hands[seat])];
  return [...cards.filter(fits).flatMap(ways), state.drawn ? "pass" : "draw"].sort();
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {string} move
 * @returns {boolean} whether it was legal
 */
export function apply(state, seat, move) {
  const [verb, card, color] = move.replace(/ uno$/, "").split(" ");
  if (!legal(state, seat).includes([verb, card, color].filter(Boolean).join(" "))) return false;
  state.version += 1;
  state.drawn = null;
  if (verb === "play") {
    play(state, seat, card, color);
  } else if (verb === "draw") {
    state.drawn = draw(state, seat, 1)[0] ?? null;
    state.events = [{ type: "drew", seat, count: 1, reason: "turn" }];
    if (!state.drawn || legal(state, seat).length === 1) passOn(state);
  } else {
    state.events = [{ type: "passed", seat }];
    passOn(state);
  }
  return true;
}

/**
 * The last seat to be ready deals the next round.
 * @param {State} state
 * @param {number} seat
 */
export function getReady(state, seat) {
  if (state.turn !== null || state.ready.includes(seat)) return;
  state.ready.push(seat);
  if (state.ready.length < SEATS) return;
  if (Math.max(...state.scores) >= TARGET) state.scores = Array(SEATS).fill(0);
  Object.assign(state, deal(), { version: state.version + 1, round: state.round + 1 });
}

/**
 * @param {State} state
 * @param {number} seat
 */
export function frame(state, seat) {
  const view = {
    top: state.discards.at(-1),
    color: state.color,
    direction: state.direction,
    pending: 0,
    draw_count: state.pile.length,
    turn: state.turn,
    scores: state.scores,
    round_winner: state.winner,
    winners: [],
    finished: [],
    out: [],
    eliminated: [],
    time_up: false,
    places: null,
    match_places: null,
    hand: state.hands[seat],
    hand_sizes: state.hands.map((hand) => hand.length),
    round: state.round,
    dealer: 0,
    target: TARGET,
    discards: state.discards.slice(-3),
    drawn: seat === state.turn ? state.drawn : null,
    exposed: null,
    called: state.ready,
    teams: [],
    challenged: null,
    revealed: state.turn === null ? state.hands : null,
  };
  const now = Date.now();
  const { version, events, turn } = state;
  const clocks = { deadline: null, frozen: null, stalls_at: now, ends_at: null, time_left: null };
  const moves = legal(state, seat);
  return { type: "state", match: 1, version, view, legal: moves, events, turn, now, ...clocks };
}

function deal() {
  const pile = shuffled(DECK);
  const hands = Array.from({ length: SEATS }, () => pile.splice(0, HAND).sort());
  const opening = pile.findIndex((card) => card[0] !== "W");
  const discards = pile.splice(opening, 1);
  const color = COLORS[discards[0][0]];
  const fresh = { direction: 1, turn: 0, drawn: null, winner: null, ready: [] };
  return { hands, pile, discards, color, ...fresh, events: [{ type: "dealt" }] };
}

/** @param {string} card */
function ways(card) {
  if (card[0] !== "W") return [`play ${card}`];
  return Object.values(COLORS).map((color) => `play ${card} ${color}`);
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {string} card
 * @param {string | undefined} color
 */
function play(state, seat, card, color) {
  const hand = state.hands[seat];
  hand.splice(hand.indexOf(card), 1);
  state.discards.push(card);
  state.color = color ?? COLORS[card[0]];
  state.events = [{ type: "played", seat, card, color: state.color }];
  if (hand.length === 0) {
    state.scores[seat] += state.hands.flat().reduce((sum, held) => sum + points(held), 0);
    Object.assign(state, { turn: null, winner: seat });
    return;
  }
  if (card[1] === "R") state.direction *= -1;
  passOn(state);
  const owed = card === "W4" ? 4 : card[1] === "D" ? 2 : 0;
  if (owed) draw(state, state.turn, owed);
  if (owed || card[1] === "S") passOn(state);
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {number} count
 */
function draw(state, seat, count) {
  if (state.pile.length < count) {
    state.pile.push(...shuffled(state.discards.splice(0, state.discards.length - 1)));
  }
  const cards = state.pile.splice(-count);
  state.hands[seat] = [...state.hands[seat], ...cards].sort();
  return cards;
}

/** @param {State} state */
function passOn(state) {
  state.drawn = null;
  state.turn = (state.turn + state.direction + SEATS) % SEATS;
}

/** @param {string} card */
function points(card) {
  return card[0] === "W" ? 50 : Number.isNaN(Number(card[1])) ? 20 : Number(card[1]);
}

/** @param {string[]} cards */
function shuffled(cards) {
  const keyed = cards.map((card) => ({ card, key: Math.random() }));
  return keyed.sort((one, other) => one.key - other.key).map((one) => one.card);
}
