/** Which sounds a move makes. */

/** @import { Cue } from "site/sound.js" */
/** @import { GameEvent } from "site/types.js" */

/** @type {Record<string, Cue>} */
const CUE_OF = {
  dealt: "deal",
  played: "play",
  completed: "complete",
  turned_up: "progress",
  discarded: "discard",
  passed: "skip",
  reshuffled: "shuffle",
  drew: "draw",
  round_over: "win",
};

/** @type {(table: unknown, events: GameEvent[]) => Cue[]} */
export function cues(_table, events) {
  const all = events.flatMap(({ type }) => CUE_OF[type] ?? []);
  // Nothing talks over the tune.
  return all.includes("win") ? [all[0], "win"] : all;
}
