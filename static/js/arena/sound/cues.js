/** Every sound of the arena. The tunes are in A major, to sit on the pad's low A. */

import { bar, horn, slide } from "site/synth.js";

/** @import { Voice } from "site/synth.js" */

/** @typedef {keyof typeof CUES} Cue */

/** @type {(wave: Voice["wave"], hertz: number, glide: number, seconds: number, gain: number, at?: number) => Voice} */
const sweep = (wave, hertz, glide, seconds, gain, at = 0) => ({
  wave,
  hertz,
  glide,
  seconds,
  gain,
  at,
});

/** @type {(notes: number[], gap: number, gain: number, from?: number) => Voice[]} */
const arpeggio = (notes, gap, gain, from = 0) =>
  notes.flatMap((note, step) => bar(note, from + step * gap, 0.3, gain));

/**
 * The slap and the triangle's overtones carry it on a phone, whose speaker has no bass.
 * @type {(hertz: number, seconds: number, at?: number) => Voice[]}
 */
const thud = (hertz, seconds, at = 0) => [
  sweep("triangle", hertz, hertz / 4, seconds, 0.6, at),
  sweep("noise", hertz * 6, hertz * 2, seconds / 2, 0.7, at),
];

/** @satisfies {Record<string, Voice[]>} */
export const CUES = {
  pickup: [...bar(21, 0, 0.1, 0.24), ...bar(28, 0.06, 0.28, 0.26)],
  powerUp: arpeggio([9, 13, 16, 21, 25, 28], 0.055, 0.2),
  spawn: [slide(0, 0.25, 500, 4000), ...arpeggio([9, 16], 0.09, 0.16, 0.1)],
  swing: [{ ...slide(0, 0.2, 2800, 500), gain: 0.9, attack: 0.03 }],

  knight: [0, 1, 2].map((turn) => ({
    ...slide(turn * 0.14, 0.22, 600 + turn * 200, 2400 + turn * 600),
    gain: 0.9,
  })),
  archer: [
    sweep("sawtooth", 330, 190, 0.14, 0.2),
    sweep("noise", 6000, 1500, 0.35, 0.5, 0.02),
    sweep("sine", 2200, 1100, 0.35, 0.08, 0.02),
  ],
  mage: [
    sweep("triangle", 220, 1760, 0.3, 0.3),
    sweep("sine", 220, 55, 0.5, 0.4),
    ...arpeggio([33, 28, 25, 21], 0.06, 0.1, 0.12),
  ],
  demon: [
    sweep("sawtooth", 110, 220, 0.16, 0.18),
    ...thud(170, 0.45, 0.14),
    sweep("noise", 500, 120, 0.45, 0.8, 0.14),
  ],

  hit: thud(280, 0.16),
  hurt: [...thud(210, 0.26), sweep("square", 247, 147, 0.16, 0.08)],
  // Overtones that are no multiples of each other ring like metal.
  block: [
    sweep("noise", 5000, 3000, 0.05, 0.6),
    ...[660, 1047, 1730, 2810].map((hertz, at) =>
      sweep("sine", hertz, hertz, 0.5, 0.24 / (at + 1)),
    ),
  ],
  pop: [sweep("sine", 400, 1600, 0.09, 0.35), ...arpeggio([28, 21], 0.05, 0.12, 0.06)],
  growl: [{ ...sweep("sawtooth", 150, 80, 0.24, 0.18), attack: 0.04 }],
  orcDeath: [sweep("square", 260, 60, 0.3, 0.12), sweep("noise", 1400, 300, 0.3, 0.5, 0.04)],
  death: [sweep("sawtooth", 440, 55, 0.9, 0.22), sweep("triangle", 660, 82, 0.9, 0.3)],

  tick: bar(9, 0, 0.25, 0.42),
  go: [horn(9, 0, 0.6), horn(16, 0, 0.6), ...bar(21, 0, 0.7, 0.3)],
  gameOver: [
    ...[16, 14, 13].map((note, step) => horn(note, step * 0.17, 0.3)),
    ...[-3, 4, 9].map((note) => horn(note, 0.55, 1.3)),
  ],
  victory: [
    ...[4, 9, 13, 16].map((note, step) => horn(note, step * 0.12, 0.25)),
    ...[9, 16, 21].map((note) => horn(note, 0.55, 1.4)),
    ...arpeggio([21, 25, 28, 33], 0.08, 0.12, 0.55),
  ],
};
