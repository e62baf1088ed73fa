/**
 * One tick, step by step. This folder is the twin of game/engines/arena, file for file. The two
 * must agree to the last bit, so change both together.
 */

import { attack } from "arena/engine/combat.js";
import { apply } from "arena/engine/commands.js";
import { hunt } from "arena/engine/enemies.js";
import * as match from "arena/engine/match.js";
import { movePlayers } from "arena/engine/movement.js";
import { collect } from "arena/engine/pickups.js";
import { World } from "arena/engine/world.js";

/** The same rules, seed and commands always make the same match. */
export class Simulation extends World {
  /**
   * @param {import("arena/types.js").Constants} constants
   * @param {import("arena/types.js").Options} rules
   * @param {number} seed
   */
  constructor(constants, rules, seed, tickMs = constants.tick_ms) {
    super(constants, rules, seed, tickMs);
    match.reset(this);
  }

  /**
   * Advance by one tick, with the commands in the order in which they arrived.
   * @param {import("arena/engine/commands.js").Command[]} commands
   */
  tick(commands = []) {
    this.events = [];
    this.ticks += 1;
    if (this.phase === "countdown") match.countDown(this);
    if (this.phase === "playing") match.runTimers(this);
    for (const command of commands) apply(this, command);
    match.startIfReady(this);
    movePlayers(this);
    if (this.phase === "playing") {
      attack(this);
      collect(this);
      hunt(this);
      this.clock += 1;
      match.endIfDecided(this);
    }
    for (const player of this.players.values()) player.wantsMelee = player.wantsSkill = false;
    return this.events;
  }
}
