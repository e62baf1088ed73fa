/** Everything in an arena. It changes in place. */

import { Mulberry32 } from "arena/engine/chance.js";
import { EFFECTS, Tuning } from "arena/engine/constants.js";

/** @import { ArenaEvent, Constants, Hero, Options, Phase, Spot, Standing } from "arena/types.js" */

export class Fighter {
  x = 0;
  z = 0;
  faceX = 0;
  faceZ = 1;
  hp = 0;
}

export class Enemy extends Fighter {
  cooldown = 0;

  /** @param {number} index */
  constructor(index) {
    super();
    this.index = index;
  }
}

export class Player extends Fighter {
  score = 0;
  seq = 0;
  moveX = 0;
  moveZ = 0;
  blocking = false;
  wantsMelee = false;
  wantsSkill = false;
  immunity = 0;
  meleeCooldown = 0;
  skillCooldown = 0;
  effects = { speed: 0, shield: 0, double: 0 };

  /**
   * @param {number} id
   * @param {string} name
   * @param {Hero} hero
   * @param {string} color
   */
  constructor(id, name, hero, color) {
    super();
    this.id = id;
    this.name = name;
    this.hero = hero;
    this.color = color;
  }

  release() {
    this.moveX = this.moveZ = 0;
    this.blocking = this.wantsMelee = this.wantsSkill = false;
  }

  loseEffects() {
    for (const effect of EFFECTS) this.effects[effect] = 0;
  }
}

/**
 * @param {string} kind
 * @param {Spot} where
 * @param {Partial<ArenaEvent>} [details]
 * @returns {ArenaEvent}
 */
export function event(kind, { x, z }, details) {
  return { kind, x, z, player: null, enemy: null, by: null, amount: 0, ...details };
}

export class World {
  ticks = 0;
  /** @type {Phase} */
  phase = "lobby";
  countdown = 0;
  clock = 0;
  /** @type {Map<number, Player>} */
  players = new Map();
  powerUps = EFFECTS.map((effect) => ({ x: 0, z: 0, effect, visible: true, timer: 0 }));
  /** @type {Standing[]} */
  standings = [];
  /** @type {ArenaEvent[]} */
  events = [];

  /**
   * @param {Constants} constants
   * @param {Options} rules
   * @param {number} seed
   * @param {number} tickMs
   */
  constructor(constants, rules, seed, tickMs) {
    this.constants = constants;
    this.rules = rules;
    this.tuning = new Tuning(constants, tickMs);
    this.chance = new Mulberry32(seed);
    this.timeLimit = this.tuning.ticksIn(rules.duration_seconds * 1000);
    this.enemies = Array.from({ length: this.tuning.enemies }, (_, index) => new Enemy(index));
    this.orbs = Array.from({ length: this.tuning.orbs }, () => ({ x: 0, z: 0 }));
  }

  living() {
    return [...this.players.values()].filter((player) => player.hp > 0);
  }

  /** @param {Spot} thing */
  scatter(thing) {
    thing.x = this.chance.within(this.tuning.spawnHalfWidth);
    thing.z = this.chance.within(this.tuning.spawnHalfWidth);
  }
}
