/** The player's own attacks, shown at the key press and not a round trip later. */

import { event } from "arena/engine/world.js";

/** @import { ArenaEvent, Constants, PlayerView, View } from "arena/types.js" */

/** @typedef {"melee" | "skill"} Kind */

/** A swing that the server hasn't confirmed by then is taken to have been discarded. */
const CONFIRMED_WITHIN_MS = 1000;

export class Swings {
  #constants;
  #shownAt = { melee: -Infinity, skill: -Infinity };
  #isAwaited = { melee: false, skill: false };

  /** @param {Constants} constants */
  constructor(constants) {
    this.#constants = constants;
  }

  /**
   * The event to show now, unless the server is going to discard this attack.
   * @param {Kind} kind
   * @param {View} view
   * @param {PlayerView} player As predicted.
   * @param {number} knownUntil The moment that the player's cooldowns are counted from.
   * @param {number} now
   */
  foresee(kind, view, player, knownUntil, now) {
    const { melee, skills, tick_ms: usualTickMs } = this.#constants;
    const [attack, leftMs] =
      kind === "melee" ? [melee, player.meleeMs] : [skills[player.hero], player.skillMs];
    const isCooling =
      now < this.#shownAt[kind] + attack.cooldown * usualTickMs ||
      now < knownUntil + leftMs - view.tickMs;
    if (isCooling || view.phase !== "playing" || player.hp === 0) return null;
    this.#shownAt[kind] = now;
    this.#isAwaited[kind] = true;
    return event(kind, player, { player: player.id });
  }

  /**
   * Whether this event of the player's is the server's word of a swing that was already shown.
   * @param {ArenaEvent} heard
   * @param {number} now
   */
  isEcho({ kind }, now) {
    if ((kind !== "melee" && kind !== "skill") || !this.#isAwaited[kind]) return false;
    this.#isAwaited[kind] = false;
    return now - this.#shownAt[kind] < CONFIRMED_WITHIN_MS;
  }
}
