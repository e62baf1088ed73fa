/** The ways that particles are thrown. */

import { GLOW } from "arena/scene/paint/glows.js";

const { dot, halo, shard, star } = GLOW;

/** @satisfies {Record<string, import("arena/scene/effects/particles.js").Spray>} */
export const SPRAYS = {
  flash: { shape: star, count: 1, size: 1.2, life: 0.18, y: 1.2, reach: 0, rise: 0 },
  sparks: { shape: shard, count: 9, size: 0.2, life: 0.45, y: 1.1, reach: 1.5, rise: 1.3, fall: 1 },
  smoke: { shape: dot, count: 10, size: 0.42, life: 0.6, y: 0.6, reach: 1.6, rise: 1.5 },
  debris: { shape: shard, count: 14, size: 0.26, life: 0.85, y: 1, reach: 2.6, rise: 2.8, fall: 3 },
  twinkle: { shape: star, count: 10, size: 0.32, life: 0.7, y: 0.8, reach: 1.3, rise: 2 },
  gust: { shape: shard, count: 16, size: 0.22, life: 0.55, y: 0.7, reach: 0, rise: 1.2 },
  magic: { shape: star, count: 22, size: 0.4, life: 0.75, y: 0.6, reach: 0, rise: 1.6 },
  embers: { shape: shard, count: 18, size: 0.28, life: 0.7, y: 0.1, reach: 0, rise: 3, fall: 2 },
  dust: { shape: dot, count: 1, size: 0.17, life: 0.4, y: 0.1, reach: 0.3, rise: 0.35, alpha: 0.5 },
  glitter: { shape: star, count: 1, size: 0.24, life: 0.7, y: 0.8, reach: 0.9, rise: 1.6 },
  flare: { shape: halo, count: 1, size: 2.4, life: 0.3, y: 1, reach: 0, rise: 0 },
};
