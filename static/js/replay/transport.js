/** Moving through a match: by steps, by rounds, or by playing it at a speed. */

/** @import { Projector } from "replay/projector.js" */
/** @import { Outline } from "replay/types.js" */

export const SPEEDS = [0.5, 1, 2, 4, 8];
const MOVE_MS = 1200;
/** A deal takes longer to act out, and a round's result to read. */
const BETWEEN_ROUNDS_MS = 2600;

export class Transport {
  isPlaying = false;
  speed = 1;

  #projector;
  #match;
  #timer = 0;

  /**
   * @param {Projector} projector
   * @param {Outline} match
   */
  constructor(projector, match) {
    this.#projector = projector;
    this.#match = match;
  }

  get at() {
    return this.#projector.wanted.at;
  }

  /** Counted from 0. */
  get round() {
    return this.#match.rounds.findLastIndex((deal) => deal <= this.at);
  }

  /** @param {number} at */
  seek(at) {
    this.#projector.go({ at });
    this.#plan();
  }

  /** @param {1 | -1} way */
  step(way) {
    this.isPlaying = false;
    this.seek(this.at + way);
  }

  /** After the last round comes the match's end. */
  nextRound() {
    this.seek(this.#match.rounds[this.round + 1] ?? this.#match.last);
  }

  /** To this round's deal or, from there, to the one before. */
  previousRound() {
    this.seek(this.#match.rounds.findLast((deal) => deal < this.at) ?? 0);
  }

  /** At the end, it plays from the start. */
  toggle() {
    if (this.isPlaying) {
      this.pause();
      return;
    }
    this.isPlaying = true;
    this.seek(this.at === this.#match.last ? 0 : this.at + 1);
  }

  pause() {
    this.isPlaying = false;
    this.#plan();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.#plan();
  }

  /** @param {1 | -1} way */
  shiftSpeed(way) {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + way] ?? this.speed);
  }

  #plan() {
    const { rounds, last } = this.#match;
    clearTimeout(this.#timer);
    this.isPlaying &&= this.at < last;
    const isBetweenRounds = rounds.includes(this.at) || rounds.includes(this.at + 1);
    const wait = (isBetweenRounds ? BETWEEN_ROUNDS_MS : MOVE_MS) / this.speed;
    if (this.isPlaying) this.#timer = window.setTimeout(() => this.#advance(), wait);
    this.#projector.onChange();
  }

  #advance() {
    if (this.#projector.trouble) this.pause();
    else if (this.#projector.isBehind) this.#plan();
    else this.seek(this.at + 1);
  }
}
