/** Reads the server's binary snapshots. docs/snapshots.md has the layout. */

import { EFFECTS } from "arena/engine/constants.js";
import { timeLeft } from "arena/engine/view.js";

/** @import { ArenaEvent, Constants, Hero, Options, Phase, PlayerView, Snapshot, View } from "arena/types.js" */

/** @typedef {[id: number, name: string, hero: Hero, color: string]} Who */

/**
 * @typedef {object} Cast
 * @property {number} tick_ms
 * @property {Options} options
 * @property {Who[]} players
 * @property {[...Who, score: number, won: boolean][]} standings
 */

const WHOLE = 0;
/** @type {Phase[]} */
const PHASES = ["lobby", "countdown", "playing", "game_over"];
const EVENT_KINDS = [
  ...["spawn", "melee", "skill", "hurt", "blocked", "absorbed", "death"],
  ...["enemy_attack", "enemy_hurt", "enemy_death", "orb", "speed", "shield", "double", "reset"],
];
const PER_UNIT = 64;
const EVENT_PER_UNIT = 4;
const NOBODY = 255;
const MOVING = 1;
const BLOCKING = 2;

/** Little-endian numbers, one after another. */
class Cursor {
  #data;
  #at = 0;

  /** @param {Uint8Array} data */
  constructor(data) {
    this.#data = data;
  }

  get isDone() {
    return this.#at >= this.#data.length;
  }

  /** @param {number} size */
  bytes(size) {
    this.#at += size;
    return this.#data.slice(this.#at - size, this.#at);
  }

  unsigned(size = 1) {
    let number = 0;
    for (let place = 0; place < size; place++) number += this.#data[this.#at++] * 256 ** place;
    return number;
  }

  signed(size = 1) {
    const spare = 32 - size * 8;
    return (this.unsigned(size) << spare) >> spare;
  }

  /**
   * `size` bytes, of which only those whose bit is set in `mask` were sent. The rest are zero.
   * @param {Uint8Array} mask
   * @param {number} size
   */
  sparse(mask, size) {
    const isSent = (/** @type {number} */ at) => (mask[at >> 3] >> (at & 7)) & 1;
    return new Uint8Array(size).map((_, at) => (isSent(at) ? this.unsigned() : 0));
  }

  spot() {
    return { x: this.signed(2) / PER_UNIT, z: this.signed(2) / PER_UNIT };
  }

  pose() {
    const spot = this.spot();
    const angle = (this.unsigned() / 256) * 2 * Math.PI;
    return { ...spot, faceX: Math.sin(angle), faceZ: Math.cos(angle) };
  }
}

/** One for each socket, since most frames hold only what changed after the last. */
export class SnapshotReader {
  #constants;
  /** @type {Cast | null} */
  #cast = null;
  #sheet = new Uint8Array();

  /** @param {Constants} constants */
  constructor(constants) {
    this.#constants = constants;
  }

  /**
   * @param {ArrayBuffer} buffer
   * @returns {Snapshot}
   */
  read(buffer) {
    const frame = new Cursor(new Uint8Array(buffer));
    if (frame.unsigned() === WHOLE) this.#readWhole(frame);
    else this.#readChanges(frame);
    if (!this.#cast) throw new Error("The first snapshot on a socket must be whole");
    const view = readView(this.#constants, this.#cast, new Cursor(this.#sheet));
    const events = [];
    while (!frame.isDone) events.push(readEvent(view.players, frame));
    return { view, events };
  }

  /** @param {Cursor} frame */
  #readWhole(frame) {
    const castSize = frame.unsigned(2);
    const sheetSize = frame.unsigned(2);
    this.#cast = JSON.parse(new TextDecoder().decode(frame.bytes(castSize)));
    this.#sheet = frame.bytes(sheetSize);
  }

  /** @param {Cursor} frame */
  #readChanges(frame) {
    const maskSize = Math.ceil(this.#sheet.length / 8);
    const mask = frame.sparse(frame.bytes(Math.ceil(maskSize / 8)), maskSize);
    const flips = frame.sparse(mask, this.#sheet.length);
    this.#sheet = this.#sheet.map((byte, at) => byte ^ flips[at]);
  }
}

/**
 * @param {Constants} constants
 * @param {Cast} cast
 * @param {Cursor} sheet
 * @returns {View}
 */
function readView({ enemy, orb }, { tick_ms: tickMs, options, players, standings }, sheet) {
  const tick = sheet.unsigned(4);
  const clock = sheet.unsigned(4);
  const readTimer = () => Math.max(0, sheet.unsigned(4) - clock) * tickMs;
  return {
    tick,
    tickMs,
    options,
    phase: PHASES[sheet.unsigned()],
    countdownMs: sheet.unsigned() * tickMs,
    timeLeftMs: timeLeft(options, clock * tickMs),
    players: players.map((who) => readPlayer(who, sheet, readTimer)),
    enemies: Array.from({ length: enemy.count }, () => ({ ...sheet.pose(), hp: sheet.unsigned() })),
    orbs: Array.from({ length: orb.count }, () => sheet.spot()),
    powerUps: EFFECTS.map((effect) => ({ ...sheet.spot(), effect, visible: !!sheet.unsigned() })),
    standings: standings.map(([id, name, hero, color, score, won]) => {
      return { id, name, hero, color, score, won };
    }),
  };
}

/**
 * @param {Who} who
 * @param {Cursor} sheet
 * @param {() => number} readTimer
 * @returns {PlayerView}
 */
function readPlayer([id, name, hero, color], sheet, readTimer) {
  const pose = sheet.pose();
  const seq = sheet.unsigned();
  const flags = sheet.unsigned();
  return {
    ...{ id, name, hero, color, ...pose, seq },
    moving: !!(flags & MOVING),
    blocking: !!(flags & BLOCKING),
    hp: sheet.unsigned(),
    score: sheet.unsigned(4),
    meleeMs: readTimer(),
    skillMs: readTimer(),
    immuneMs: readTimer(),
    effectMs: { speed: readTimer(), shield: readTimer(), double: readTimer() },
  };
}

/**
 * @param {PlayerView[]} players
 * @param {Cursor} frame
 * @returns {ArenaEvent}
 */
function readEvent(players, frame) {
  const [kind, player, enemy, by, amount] = frame.bytes(5);
  return {
    kind: EVENT_KINDS[kind],
    x: frame.signed() / EVENT_PER_UNIT,
    z: frame.signed() / EVENT_PER_UNIT,
    player: players[player]?.id ?? null,
    enemy: enemy === NOBODY ? null : enemy,
    by: players[by]?.id ?? null,
    amount,
  };
}
