/** The constants file's numbers, scaled to a length of tick. */

/** @import { Attack, Constants, Effect, Hero } from "arena/types.js" */

/** @type {Effect[]} */
export const EFFECTS = ["speed", "shield", "double"];

/** Steps and timers for a tick of `tickMs`, so that the game keeps its pace in seconds. */
export class Tuning {
  /**
   * @param {Constants} constants
   * @param {number} tickMs
   */
  constructor(constants, tickMs) {
    const { player, enemy, orb } = constants;
    const pace = tickMs / constants.tick_ms;
    /** @param {number} usualTicks */
    const scaled = (usualTicks) => this.ticksIn(usualTicks * constants.tick_ms);
    /** @param {Attack} usual */
    const attack = (usual) => ({ ...usual, cooldown: scaled(usual.cooldown) });
    this.tickMs = tickMs;
    this.halfWidth = constants.half_width;
    this.spawnHalfWidth = constants.spawn_half_width;
    this.leastMove = constants.least_move;
    this.countdown = scaled(constants.countdown);
    this.playerHp = player.hp;
    this.playerStep = player.step * pace;
    this.immunity = scaled(player.immunity);
    this.push = player.push;
    this.enemies = enemy.count;
    this.enemyHp = enemy.hp;
    this.enemyStep = enemy.step * pace;
    this.enemyReach = enemy.reach;
    this.enemyDamage = enemy.damage;
    this.enemyCooldown = scaled(enemy.cooldown);
    this.orbs = orb.count;
    this.orbPoints = orb.points;
    this.pickupDistance = constants.pickup_distance;
    this.effects = mapValues(constants.effects, scaled);
    this.powerUpHidden = scaled(constants.power_up_hidden);
    this.melee = attack(constants.melee);
    this.skills = mapValues(constants.skills, attack);
  }

  /**
   * Rounded up.
   * @param {number} milliseconds
   */
  ticksIn(milliseconds) {
    return Math.ceil(milliseconds / this.tickMs);
  }
}

/**
 * @template {string} Key
 * @template Before, After
 * @param {Record<Key, Before>} record
 * @param {(value: Before) => After} change
 */
export function mapValues(record, change) {
  const entries = Object.entries(record).map(([key, value]) => [key, change(value)]);
  return /** @type {Record<Key, After>} */ (Object.fromEntries(entries));
}

/**
 * The class that `name` means. An unknown one is the first.
 * @param {Constants} constants
 * @param {unknown} name
 */
export function heroNamed(constants, name) {
  const heroes = /** @type {Hero[]} */ (Object.keys(constants.skills));
  const word = typeof name === "string" ? name.trim().toLowerCase() : "";
  return heroes.find((hero) => hero === word) ?? heroes[0];
}

/**
 * @param {Constants} constants
 * @param {string} name
 */
export function colorOf({ colors }, name) {
  let digest = 0;
  for (const letter of name) digest = (digest * 31 + (letter.codePointAt(0) ?? 0)) >>> 0;
  return `#${colors[digest % colors.length]}`;
}
