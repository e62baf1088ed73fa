/** How each attack looks. Its size and spread come from the constants, so the picture is true. */

import { SPRAYS } from "arena/scene/effects/sprays.js";
import { MARK, ON_GROUND } from "arena/scene/paint/marks.js";

/** @import { Hero } from "arena/types.js" */
/** @import { Spray } from "arena/scene/effects/particles.js" */
/** @import { Stroke } from "arena/scene/effects/sweeps.js" */

/** @typedef {{color: number, strokes: Stroke[], spray?: Spray}} Strike */

const { cracks, runes, slash, volley, wave, zone } = MARK;
const y = ON_GROUND;
const ZONE = { shape: zone, life: 0.55, y };

/** @type {Record<Hero | "melee" | "orc", Strike>} */
export const STRIKES = {
  melee: {
    color: 0xffab3d,
    strokes: [
      { shape: zone, life: 0.35, y, alpha: 0.7 },
      { shape: slash, life: 0.45, y: 0.6 },
    ],
  },
  orc: { color: 0xff5340, strokes: [{ shape: slash, life: 0.36, y: 0.9, size: 1.2 }] },
  knight: {
    color: 0x8fd4ff,
    spray: SPRAYS.gust,
    strokes: [
      ZONE,
      { shape: slash, life: 0.6, y: 0.4, spin: -7 },
      { shape: slash, life: 0.6, y: 0.9, spin: -9, size: 0.8, turn: 2.1 },
      { shape: slash, life: 0.6, y: 1.4, spin: -11, size: 0.55, turn: 4.2 },
    ],
  },
  archer: {
    color: 0xffc83d,
    spray: SPRAYS.gust,
    strokes: [ZONE, { shape: volley, life: 0.5, y: 0.5 }],
  },
  mage: {
    color: 0xb84dff,
    spray: SPRAYS.magic,
    strokes: [ZONE, { shape: runes, life: 0.8, y }, { shape: wave, life: 0.5, y: 0.4, beam: true }],
  },
  demon: {
    color: 0xff5a1f,
    spray: SPRAYS.embers,
    strokes: [ZONE, { shape: cracks, life: 0.9, y }, { shape: wave, life: 0.4, y: 0.3 }],
  },
};
