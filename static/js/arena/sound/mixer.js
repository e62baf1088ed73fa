/** Mixes the cues and the pad, and keeps a brawl from becoming a roar. */

import { CUES } from "arena/sound/cues.js";
import { perform } from "site/synth.js";

/** @import { Cue } from "arena/sound/cues.js" */

/** While this many ring, only cues at full level, which are your own, are let in. */
const MOST_CUES = 6;
/** Two of a cue closer than this would be heard as one loud one. */
const SAME_MOMENT_SECONDS = 0.04;
const PAD = { hertz: 110, cents: [-6, 6], lowpass: 420, gain: 0.012, fadeSeconds: 2 };

export class Mixer {
  #audio;
  #limiter;
  #master;
  /** @type {{cue: Cue, level: number, start: number, end: number}[]} */
  #ringing = [];

  /**
   * @param {BaseAudioContext} audio
   * @param {number} volume
   */
  constructor(audio, volume) {
    this.#audio = audio;
    this.#limiter = new DynamicsCompressorNode(audio, { threshold: -10, knee: 6, attack: 0 });
    this.#master = new GainNode(audio, { gain: volume });
    this.#limiter.connect(this.#master).connect(audio.destination);
    this.#startPad();
  }

  /** @param {number} volume */
  set volume(volume) {
    // A step would click.
    this.#master.gain.setTargetAtTime(volume, this.#audio.currentTime, 0.02);
  }

  /**
   * @param {Cue} cue
   * @param {number} level From 0 to 1.
   * @param {number} pan From -1, which is left, to 1.
   */
  play(cue, level = 1, pan = 0) {
    const audio = this.#audio;
    const now = audio.currentTime;
    this.#ringing = this.#ringing.filter(({ end }) => end > now);
    const isCrowded = level < 1 && this.#ringing.length >= MOST_CUES;
    const isDoubled = this.#ringing.some(
      (other) =>
        other.cue === cue && other.level >= level && now - other.start < SAME_MOMENT_SECONDS,
    );
    if (isCrowded || isDoubled) return;

    const voices = CUES[cue];
    const channel = new GainNode(audio, { gain: level });
    channel.connect(new StereoPannerNode(audio, { pan })).connect(this.#limiter);
    perform(audio, voices, now, channel);
    const length = Math.max(...voices.map(({ at, seconds }) => at + seconds));
    this.#ringing.push({ cue, level, start: now, end: now + length });
  }

  #startPad() {
    const audio = this.#audio;
    const lowpass = new BiquadFilterNode(audio, { type: "lowpass", frequency: PAD.lowpass });
    const swell = new GainNode(audio, { gain: 0 });
    swell.gain
      .setValueAtTime(0, audio.currentTime)
      .linearRampToValueAtTime(PAD.gain, audio.currentTime + PAD.fadeSeconds);
    lowpass.connect(swell).connect(this.#limiter);
    for (const detune of PAD.cents) {
      const saw = new OscillatorNode(audio, { type: "sawtooth", frequency: PAD.hertz, detune });
      saw.connect(lowpass);
      saw.start();
    }
  }
}
