/** The table's sounds, and the two other ways that it says "your turn": a buzz and the tab's title. */

import { gettext } from "site/i18n.js";
import { prefers } from "site/preferences.js";

/** @import { App } from "site/app.js" */
/** @import { GameEvent, Table } from "site/types.js" */

/** @typedef {keyof typeof import("site/synth.js").CUES} Cue */

/** The cues of one move follow each other this far apart, so that each is heard. */
const BEAT_SECONDS = 0.22;
const MOST_BEATS = 4;
const LAST_SECONDS = [5, 4, 3, 2, 1];
const BUZZ_MS = [40, 60, 40];

export class Sound {
  #app;
  #title = document.title;
  #touched = false;
  #hadTurn = false;
  /** @type {AudioContext | null} */
  #audio = null;
  /** @type {typeof import("site/synth.js") | null} */
  #synth = null;
  /** @type {number[]} */
  #tickTimers = [];

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    for (const type of ["pointerup", "click", "keydown"]) {
      window.addEventListener(type, () => this.#wake());
    }
  }

  /**
   * @param {Table} table
   * @param {GameEvent[]} events
   */
  onState(table, events) {
    const hasTurn = this.#hasTurn;
    const cues = this.#app.board.cues(table, events).slice(0, MOST_BEATS);
    if (hasTurn && !this.#hadTurn) {
      cues.push("turn");
      if (this.#touched && !prefers("muted")) navigator.vibrate?.(BUZZ_MS);
    }
    this.#hadTurn = hasTurn;
    this.#play(cues);
    this.#tickDown(hasTurn && table.clock && !table.clock.frozen ? table.clock.left : 0);
  }

  afterDraw() {
    const title = this.#hasTurn ? `${gettext("Your turn")} · ${this.#title}` : this.#title;
    if (document.title !== title) document.title = title;
  }

  get #hasTurn() {
    const { room, state, closeCode } = this.#app.client;
    if (closeCode !== null || room?.status !== "playing" || room.seat === null) return false;
    return state?.turn === room.seat && !room.seats[room.seat].resting;
  }

  /** A browser starts audio only inside a tap or a key, and may suspend it again at any time. */
  #wake() {
    // Esc and the like don't count as a gesture.
    if (navigator.userActivation?.hasBeenActive === false) return;
    this.#touched = true;
    if (prefers("muted") || !window.AudioContext) return;
    this.#audio ??= new AudioContext();
    // Either can fail for now, and the next tap tries again.
    if (this.#audio.state !== "running") this.#audio.resume().catch(() => {});
    if (!this.#synth) this.#loadSynth().catch(() => {});
  }

  async #loadSynth() {
    this.#synth = await import("site/synth.js");
  }

  /** @param {Cue[]} cues */
  #play(cues) {
    const audio = this.#audio;
    // A suspended context would save them up, and play them all at once later.
    if (prefers("muted") || audio?.state !== "running") return;
    for (const [beat, cue] of cues.entries()) {
      this.#synth?.sound(audio, cue, audio.currentTime + beat * BEAT_SECONDS);
    }
  }

  /** @param {number} left Milliseconds on your clock. */
  #tickDown(left) {
    for (const timer of this.#tickTimers) clearTimeout(timer);
    const tick = () => this.#hasTurn && !this.#app.table?.paused && this.#play(["tick"]);
    this.#tickTimers = LAST_SECONDS.map((seconds) => left - seconds * 1000)
      .filter((wait) => wait >= 0)
      .map((wait) => window.setTimeout(tick, wait));
  }
}
