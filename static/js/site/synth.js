/** Every sound of the table, made from oscillators and noise. All are in C major, so they can overlap. */

/**
 * One struck sound, which dies away.
 * @typedef {object} Voice
 * @property {OscillatorType | "noise"} wave
 * @property {number} at Seconds into the cue.
 * @property {number} seconds
 * @property {number} gain
 * @property {number} hertz The pitch, or the middle of a band of noise.
 * @property {number} [glide] The pitch that it ends on.
 * @property {number} [attack] Seconds to full strength.
 */

const SILENCE = 0.001;

/** @param {number} note In semitones above middle C. */
const pitch = (note) => 261.63 * 2 ** (note / 12);

/**
 * A wooden bar: its note, and the short overtone of the mallet.
 * @type {(note: number, at: number, seconds?: number, gain?: number) => Voice[]}
 */
export const bar = (note, at, seconds = 0.3, gain = 0.26) => [
  { wave: "sine", at, seconds, gain, hertz: pitch(note) },
  { wave: "sine", at, seconds: 0.07, gain: gain / 4, hertz: 4 * pitch(note) },
];

/** @type {(note: number, at: number, seconds: number, to?: number) => Voice} */
export const horn = (note, at, seconds, to = note) => ({
  wave: "triangle",
  at,
  seconds,
  gain: 0.26,
  hertz: pitch(note),
  glide: pitch(to),
  attack: 0.02,
});

/** @type {(at: number, hertz: number, gain?: number) => Voice} Card against card. */
const flick = (at, hertz, gain = 0.4) => ({ wave: "noise", at, seconds: 0.06, gain, hertz });

/** @type {(at: number, seconds: number, hertz: number, glide: number) => Voice} Card over felt. */
export const slide = (at, seconds, hertz, glide) => ({
  wave: "noise",
  at,
  seconds,
  gain: 0.5,
  hertz,
  glide,
  attack: seconds * 0.4,
});

/** @type {(count: number, gap: number, hertz: number) => Voice[]} */
const riffle = (count, gap, hertz) =>
  Array.from({ length: count }, (_, at) => flick(at * gap, hertz + at * 90));

/** @satisfies {Record<string, Voice[]>} */
export const CUES = {
  // The slap comes as the card lands.
  play: [
    { ...slide(0, 0.14, 900, 1800), gain: 0.15 },
    flick(0.14, 1700, 0.7),
    { wave: "sine", at: 0.14, seconds: 0.11, gain: 0.3, hertz: 240, glide: 110 },
  ],
  // Softer and lower than a play: the card is laid down, and the turn with it.
  discard: [{ ...slide(0, 0.18, 1500, 600), gain: 0.25 }, ...bar(-5, 0.15, 0.2, 0.22)],
  progress: [...bar(19, 0, 0.14, 0.18), ...bar(24, 0.07, 0.3, 0.2)],
  complete: [
    ...[7, 12, 16, 19, 24].flatMap((note, at) => bar(note, at * 0.05, 0.26, 0.15)),
    { ...slide(0.28, 0.3, 3200, 700), gain: 0.3 },
  ],
  draw: [slide(0, 0.2, 1300, 3800)],
  deal: riffle(8, 0.07, 1900),
  shuffle: [...riffle(13, 0.028, 2600), flick(0.46, 900, 0.8)],
  swap: [slide(0, 0.3, 600, 2400), slide(0.25, 0.3, 2400, 600)],
  skip: [...bar(7, 0, 0.1), ...bar(0, 0.09, 0.16)],
  reverse: [horn(7, 0, 0.17, 16), horn(16, 0.13, 0.22, 7)],
  color: [12, 16, 19, 24].flatMap((note, at) => bar(note, at * 0.045, 0.22, 0.12)),
  penalty: [horn(4, 0, 0.15), horn(0, 0.12, 0.15), horn(-3, 0.24, 0.32, -5)],
  call: [horn(12, 0, 0.14), horn(19, 0.12, 0.42), ...bar(24, 0.12, 0.42, 0.14)],
  caught: [horn(23, 0, 0.11, 24), horn(23, 0.12, 0.11, 24), horn(17, 0.25, 0.3, 2)],
  turn: [...bar(16, 0), ...bar(21, 0.12, 0.45)],
  tick: bar(26, 0, 0.07, 0.22),
  win: [
    ...[0, 4, 7, 12].flatMap((note, at) => bar(note + 12, at * 0.12, 0.3, 0.2)),
    ...[21, 24, 26].flatMap((note, at) => bar(note, 0.6 + at * 0.14, 0.3, 0.2)),
    ...[12, 19, 24, 28].flatMap((note) => bar(note, 1.05, 0.95, 0.11)),
    horn(0, 0, 0.55),
    horn(5, 0.6, 0.28),
    horn(7, 0.88, 0.18),
    horn(0, 1.05, 0.95),
  ],
};

/** @type {AudioBuffer | undefined} */
let hiss;

/**
 * @param {BaseAudioContext} audio
 * @param {Voice["wave"]} wave
 * @returns {[AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode]} What is started, and
 *   what is tuned and heard.
 */
function instrument(audio, wave) {
  if (wave !== "noise") {
    const oscillator = new OscillatorNode(audio, { type: wave });
    return [oscillator, oscillator];
  }
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: hiss });
  const band = new BiquadFilterNode(audio, { type: "bandpass" });
  source.connect(band);
  return [source, band];
}

/**
 * @param {BaseAudioContext} audio
 * @param {Voice[]} voices
 * @param {number} when By the context's clock.
 * @param {AudioNode} output
 */
export function perform(audio, voices, when, output) {
  for (const { wave, at, seconds, gain, hertz, glide = hertz, attack = 0.004 } of voices) {
    const [start, end] = [when + at, when + at + seconds];
    const [source, tuned] = instrument(audio, wave);
    tuned.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(glide, end);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + attack)
      .exponentialRampToValueAtTime(SILENCE, end);
    tuned.connect(envelope).connect(output);
    source.start(start);
    source.stop(end);
  }
}

/** @type {(audio: BaseAudioContext, cue: keyof typeof CUES, when: number) => void} */
export const sound = (audio, cue, when) => perform(audio, CUES[cue], when, audio.destination);
