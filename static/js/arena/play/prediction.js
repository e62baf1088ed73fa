/**
 * Where the player's own figure is now: the server's last word, and then the inputs that were
 * still on their way to it. Times are the page's, as of when an input was sent.
 */

import { Tuning } from "arena/engine/constants.js";
import { cleanMove, isMoving, walk } from "arena/engine/movement.js";
import { between, isJump } from "arena/play/gliding.js";

/** @import { Constants, InputMessage, PlayerView, View } from "arena/types.js" */

/** @typedef {{seq: number, at: number, moveX: number, moveZ: number, blocking: boolean}} Sent */

/** With no word from the server for this long, the figure stops. */
const FURTHEST_MS = 1000;
/** A wrong guess shrinks to about a third in this time. */
const CORRECTION_MS = 100;
/** An input later than usual by more than this was held up, and says nothing of the line. */
const JITTER_MS = 50;
/** A guess that runs further ahead than this is worth checking. */
const ADRIFT_MS = 300;
const KEPT_INPUTS = 100;

export class Prediction {
  #tuning;
  #view;
  #player;
  /** The player a tick before. */
  #earlier;
  /** The moment that `#player` shows. */
  knownUntil;
  /** @type {Sent[]} The input in force on the server, and those after it. */
  #sent = [];
  /** Whether an input has come back yet, to show how long the line is. */
  #isTimed = false;
  #error = { x: 0, z: 0, at: 0 };

  /**
   * @param {Constants} constants
   * @param {View} view
   * @param {PlayerView} player
   * @param {number} now
   */
  constructor(constants, view, player, now) {
    this.#tuning = new Tuning(constants, view.tickMs);
    this.#view = view;
    this.#player = this.#earlier = player;
    this.knownUntil = now;
  }

  /**
   * @param {InputMessage} input
   * @param {number} now
   */
  note({ seq, x, z, block }, now) {
    const [moveX, moveZ] = cleanMove(x, z, this.#tuning.leastMove);
    this.#sent.push({ seq: seq % 256, at: now, moveX, moveZ, blocking: block });
    if (this.#sent.length > KEPT_INPUTS) this.#sent.shift();
  }

  /**
   * Start again from a later snapshot, and hide the difference in an error that fades.
   * @param {View} view
   * @param {PlayerView} player
   * @param {number} now
   */
  correct(view, player, now) {
    const shown = this.at(now);
    const isNewInput = player.seq !== this.#player.seq;
    const taken = isNewInput ? this.#sent.findIndex(({ seq }) => seq === player.seq) : -1;
    if (taken > 0) this.#sent.splice(0, taken);
    this.knownUntil += (view.tick - this.#view.tick - 1) * view.tickMs;
    const tickBegan = taken < 0 ? this.knownUntil : this.#beginning(this.#sent[0]);
    this.#isTimed ||= taken >= 0;
    this.knownUntil = Math.min(Math.max(tickBegan, now - FURTHEST_MS), now) + view.tickMs;
    [this.#view, this.#earlier, this.#player] = [view, this.#player, player];
    const guess = this.#guess(now);
    const from = isJump(shown, guess) ? guess : shown;
    this.#error = { x: from.x - guess.x, z: from.z - guess.z, at: now };
  }

  /**
   * @param {number} now
   * @returns {PlayerView}
   */
  at(now) {
    const player = this.#guess(now);
    const left = Math.exp((this.#error.at - now) / CORRECTION_MS);
    player.x += this.#error.x * left;
    player.z += this.#error.z * left;
    return player;
  }

  /**
   * Whether the server may have let ticks go during this walk. Only a new input can tell.
   * @param {number} now
   */
  isAdrift(now) {
    const last = this.#sent.at(-1);
    const isWalking = last?.seq === this.#player.seq && this.#player.moving;
    return isWalking && now - this.knownUntil > ADRIFT_MS;
  }

  /**
   * The moment from which an input counts.
   * @param {Sent} input
   */
  #beginning({ at }) {
    return this.#isTimed ? Math.max(at, this.knownUntil - this.#tuning.tickMs - JITTER_MS) : at;
  }

  /** @param {number} now */
  #guess(now) {
    const { tickMs } = this.#tuning;
    const player = { ...this.#player };
    const until = Math.min(now, this.knownUntil + FURTHEST_MS);
    if (now < this.knownUntil) {
      // On a fast line, a tick's whole step is known before its time has passed.
      Object.assign(player, between(this.#earlier, player, 1 - (this.knownUntil - now) / tickMs));
    }
    if (player.hp === 0) return player;
    this.#sent.forEach((input, index) => {
      const begins = input.seq === player.seq ? this.knownUntil : this.#beginning(input);
      const ends = Math.min(this.#sent[index + 1]?.at ?? until, until);
      player.blocking = input.blocking;
      player.moving = isMoving(this.#view, input) && until === now;
      if (isMoving(this.#view, input)) {
        walk(player, input, this.#stepBetween(begins, ends), this.#tuning.halfWidth);
      }
    });
    return player;
  }

  /**
   * @param {number} begins
   * @param {number} ends
   */
  #stepBetween(begins, ends) {
    const { playerStep, tickMs } = this.#tuning;
    // An effect's last tick of time is spent before the figure moves.
    const speedEnds = this.knownUntil + this.#player.effectMs.speed - tickMs;
    const doubled = Math.max(0, Math.min(ends, speedEnds) - begins);
    return ((Math.max(0, ends - begins) + doubled) / tickMs) * playerStep;
  }
}
