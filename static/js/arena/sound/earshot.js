/** What a player hears of a tick's events, how loudly, and from which side. */

/** @import { Cue } from "arena/sound/cues.js" */
/** @import { ArenaEvent, View } from "arena/types.js" */

/** @typedef {{cue: Cue, level: number, pan: number}} Heard */

const EARSHOT = 24;
/** Others are quieter than you, even at your side. */
const NEAR_LEVEL = 0.6;
/** One who stands nowhere hears the whole arena alike. */
const WATCHER_LEVEL = 0.35;

/** @type {Record<string, Cue | undefined>} */
const CUE_OF_KIND = {
  spawn: "spawn",
  melee: "swing",
  hurt: "hit",
  blocked: "block",
  absorbed: "pop",
  death: "death",
  enemy_attack: "growl",
  enemy_hurt: "hit",
  enemy_death: "orcDeath",
  orb: "pickup",
  speed: "powerUp",
  shield: "powerUp",
  double: "powerUp",
};

/**
 * @param {ArenaEvent[]} events
 * @param {View} view
 * @param {number | null} playerId
 * @returns {Heard[]} The loudest first.
 */
export function inEarshot(events, view, playerId) {
  const you = view.players.find(({ id }) => id === playerId);
  return events
    .flatMap((event) => {
      const cue = cueOf(event, view, playerId);
      if (!cue) return [];
      if (!you) return { cue, level: WATCHER_LEVEL, pan: 0 };
      if (event.player === you.id || event.by === you.id) return { cue, level: 1, pan: 0 };
      const [dx, dz] = [event.x - you.x, event.z - you.z];
      const nearness = 1 - Math.hypot(dx, dz) / EARSHOT;
      return nearness > 0 ? { cue, level: NEAR_LEVEL * nearness ** 2, pan: dx / EARSHOT } : [];
    })
    .sort((one, other) => other.level - one.level);
}

/**
 * @param {ArenaEvent} event
 * @param {View} view
 * @param {number | null} playerId
 * @returns {Cue | undefined}
 */
function cueOf({ kind, player }, view, playerId) {
  if (kind === "skill") return view.players.find(({ id }) => id === player)?.hero;
  return kind === "hurt" && player === playerId ? "hurt" : CUE_OF_KIND[kind];
}
