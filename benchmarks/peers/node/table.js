// Four players, who play the same way on every server.

import { setTimeout as sleep } from "node:timers/promises";
import { SEATS } from "./game.js";

const PATIENCE_MS = 60_000;
const WEIGHED_ONE_IN = 20;

/**
 * @typedef {{match: number, version: number, turn: number | null, legal: string[], view: {hand: string[]}}} Frame
 * @typedef {{move(seat: number, version: number, move: string): void, next(seat: number): void}} Sockets
 * @typedef {(url: string, table: Table) => Promise<Sockets>} Opener
 * @typedef {{latencies: number[], viewBytes: number[], rounds: number}} Tally
 */

export class Table {
  /** @type {Frame[]} */
  #frames = [];
  #moment = "";
  /** @type {Sockets} */
  #sockets;
  #change = Promise.withResolvers();

  /** @param {boolean} isEndless as a match on a peer always is */
  constructor(isEndless) {
    this.isEndless = isEndless;
  }

  /**
   * @param {Opener} opener
   * @param {string} url
   */
  async open(opener, url) {
    const dealt = this.#seenByAll();
    [this.#sockets] = await Promise.all([opener(url, this), dealt]);
    return this;
  }

  /**
   * @param {number} seat
   * @param {Frame} frame
   */
  see(seat, frame) {
    this.#frames[seat] = frame;
    const moment = momentOf(frame);
    const seen = this.#frames.filter((one) => momentOf(one) === moment);
    if (moment !== this.#moment && seen.length === SEATS) {
      this.#moment = moment;
      this.#change.resolve(performance.now());
    }
  }

  /** @param {string} why */
  fail(why) {
    throw new Error(`A table failed: ${why}`);
  }

  /**
   * Move every `pauseMs`, or with no pause, until the time `end`.
   * @param {number} pauseMs
   * @param {number} end
   * @param {Tally} tally
   */
  async play(pauseMs, end, tally) {
    let due = performance.now() + Math.random() * pauseMs;
    for (; Math.max(due, performance.now()) < end; due += pauseMs) {
      if (pauseMs) await sleep(Math.max(due - performance.now(), 0));
      await this.#move(tally);
      if (this.#frames[0].turn === null) {
        for (let seat = 0; seat < SEATS; seat++) this.#sockets.next(seat);
        await this.#seenByAll();
        tally.rounds += 1;
      }
    }
  }

  /** @param {Tally} tally */
  async #move(tally) {
    const seat = this.#frames[0].turn;
    const move = choose(this.#frames[seat]);
    const sentAt = performance.now();
    this.#sockets.move(seat, this.#frames[seat].version, move);
    if (tally.latencies.push((await this.#seenByAll()) - sentAt) % WEIGHED_ONE_IN === 1) {
      tally.viewBytes.push(JSON.stringify(this.#frames).length / SEATS);
    }
  }

  /** @returns {Promise<number>} when the last of the four saw the next state */
  #seenByAll() {
    this.#change = Promise.withResolvers();
    const watchdog = setTimeout(() => this.fail("no answer"), PATIENCE_MS);
    return this.#change.promise.finally(() => clearTimeout(watchdog));
  }
}

/** @param {Frame} frame */
function momentOf(frame) {
  return `${frame.match}:${frame.version}`;
}

/**
 * A card if there is one, always with its call, and never a challenge.
 * @param {Frame} frame
 */
function choose({ legal, view }) {
  const plays = legal.filter((move) => move.startsWith("play"));
  if (plays.length === 0) return legal.find((move) => /^(draw|pass|color)/.test(move));
  const play = plays[Math.floor(Math.random() * plays.length)];
  return view.hand.length === 2 ? `${play} uno` : play;
}
