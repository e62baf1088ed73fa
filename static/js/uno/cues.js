/** Which sounds a move makes. */

/** @import { Cue } from "site/sound.js" */
/** @import { GameEvent } from "site/types.js" */

/** @type {Record<string, Cue>} */
const CUE_OF = {
  dealt: "deal",
  played: "play",
  color: "color",
  skipped: "skip",
  reversed: "reverse",
  swapped: "swap",
  rotated: "swap",
  reshuffled: "shuffle",
  called: "call",
  caught: "caught",
  deflected: "swap",
  finished: "call",
  knocked_out: "caught",
  time_up: "caught",
  round_over: "win",
};

/**
 * @param {GameEvent} event
 * @returns {Cue[]}
 */
function cuesOf({ type, reason, count, color, honest }) {
  if (type === "played" && color) return ["play", "color"];
  if (type === "challenged") return honest ? [] : ["caught"];
  if (type === "drew" && count > 0) return [reason === "turn" ? "draw" : "penalty"];
  return type in CUE_OF ? [CUE_OF[type]] : [];
}

/** @type {(table: unknown, events: GameEvent[]) => Cue[]} */
export function cues(_table, events) {
  const all = events.flatMap(cuesOf);
  // Nothing talks over the tune.
  return all.includes("win") ? all.filter((cue) => cue === "play" || cue === "win") : all;
}
