/** The arena's sound: when it may play, and how loud the player wants it. */

import { inEarshot } from "arena/sound/earshot.js";
import { Mixer } from "arena/sound/mixer.js";
import { browserMemory } from "arena/storage.js";
import { prefers, setPreference } from "site/preferences.js";

/** @import { ArenaEvent, Phase, View } from "arena/types.js" */

const FIRST_VOLUME = 0.5;

export class Sound {
  #volume = asVolume(Number.parseFloat(browserMemory.get("volume") ?? ""));
  /** @type {AudioContext | null} */
  #audio = null;
  /** @type {Mixer | null} */
  #mixer = null;
  /** @type {number | null} */
  #playerId = null;
  /** @type {Phase | null} */
  #phase = null;
  #count = 0;

  constructor() {
    // Captured, since the controls may keep their events to themselves.
    for (const type of ["pointerup", "touchend", "click", "keydown"]) {
      window.addEventListener(type, () => this.#wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => this.#runOrRest());
  }

  /** The same switch as at the card tables. */
  get muted() {
    return prefers("muted");
  }

  set muted(muted) {
    setPreference("muted", muted);
    this.#wake();
  }

  /** From 0 to 1. */
  get volume() {
    return this.#volume;
  }

  set volume(volume) {
    this.#volume = asVolume(volume);
    if (this.#mixer) this.#mixer.volume = this.#volume;
    browserMemory.set("volume", String(this.#volume));
  }

  /**
   * @param {ArenaEvent[]} events
   * @param {View | null} view
   * @param {number | null} playerId Null for a watcher.
   */
  hear(events, view, playerId) {
    this.#playerId = playerId;
    const mixer = this.#liveMixer;
    if (!mixer || !view) return;
    for (const { cue, level, pan } of inEarshot(events, view, playerId))
      mixer.play(cue, level, pan);
  }

  /**
   * Counts the match in, and marks its end.
   * @param {View} view
   */
  follow({ phase, countdownMs, standings }) {
    const mixer = this.#liveMixer;
    const count = phase === "countdown" ? Math.ceil(countdownMs / 1000) : 0;
    if (count > 0 && count !== this.#count) mixer?.play("tick");
    if (phase === "playing" && this.#phase === "countdown") mixer?.play("go");
    if (phase === "game_over" && this.#phase === "playing") {
      const hasWon = standings.some(({ id, won }) => won && id === this.#playerId);
      mixer?.play(hasWon ? "victory" : "gameOver");
    }
    this.#phase = phase;
    this.#count = count;
  }

  get #isWanted() {
    return !this.muted && !document.hidden;
  }

  /** A suspended context would save cues up, and play them all at once later. */
  get #liveMixer() {
    return this.#isWanted && this.#audio?.state === "running" ? this.#mixer : null;
  }

  /** A browser starts audio only inside a tap or a key, and may suspend it again at any time. */
  #wake() {
    // Esc and the like don't count as a gesture.
    if (navigator.userActivation?.hasBeenActive === false) return;
    if (!this.#audio && this.#isWanted && window.AudioContext) {
      this.#audio = new AudioContext();
      this.#mixer = new Mixer(this.#audio, this.#volume);
    }
    this.#runOrRest();
  }

  #runOrRest() {
    // The state lags behind these calls, so it can't say which is needed. The next tap tries again.
    (this.#isWanted ? this.#audio?.resume() : this.#audio?.suspend())?.catch(() => {});
  }
}

/** @param {number} value */
function asVolume(value) {
  return Number.isNaN(value) ? FIRST_VOLUME : Math.min(Math.max(value, 0), 1);
}
