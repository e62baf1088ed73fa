/** Attacks, and what a hit does. */

import { clamp, covers, length } from "arena/engine/geometry.js";
import { spawnEnemy } from "arena/engine/spawning.js";
import { Enemy, event } from "arena/engine/world.js";

/** @import { Player, World } from "arena/engine/world.js" */
/** @import { Attack } from "arena/types.js" */

/**
 * Each player's melee, then their skill. Whoever has died in this tick wants neither.
 * @param {World} world
 */
export function attack(world) {
  const { melee, skills } = world.tuning;
  for (const player of world.players.values()) {
    if (player.blocking) continue;
    if (player.wantsMelee && !player.meleeCooldown) {
      player.meleeCooldown = melee.cooldown;
      land(world, player, "melee", melee);
    }
    if (player.wantsSkill && !player.skillCooldown) {
      const skill = skills[player.hero];
      player.skillCooldown = skill.cooldown;
      land(world, player, "skill", skill);
    }
  }
}

/**
 * @param {World} world
 * @param {Player} victim
 * @param {Player | Enemy} source
 * @param {number} damage
 */
export function hitPlayer(world, victim, source, damage) {
  if (victim.immunity) return;
  if (victim.blocking && covers(victim, source, Infinity, 0)) {
    tell(world, "blocked", victim, source);
    return;
  }
  victim.immunity = world.tuning.immunity;
  if (victim.effects.shield) {
    victim.effects.shield = 0;
    tell(world, "absorbed", victim, source);
    return;
  }
  const lost = Math.min(damage, victim.hp);
  victim.hp -= lost;
  push(world, victim, source);
  tell(world, "hurt", victim, source, lost);
  if (victim.hp === 0) {
    victim.loseEffects();
    victim.release();
    tell(world, "death", victim, source);
  }
}

/**
 * @param {World} world
 * @param {Player} player
 * @param {string} kind
 * @param {Attack} blow
 */
function land(world, player, kind, blow) {
  world.events.push(event(kind, player, { player: player.id }));
  for (const enemy of world.enemies) {
    if (covers(player, enemy, blow.range, blow.arc)) hitEnemy(world, enemy, player, blow.to_enemy);
  }
  for (const other of world.living()) {
    if (other !== player && covers(player, other, blow.range, blow.arc)) {
      hitPlayer(world, other, player, blow.to_player);
    }
  }
}

/**
 * @param {World} world
 * @param {Enemy} enemy
 * @param {Player} player
 * @param {number} damage
 */
function hitEnemy(world, enemy, player, damage) {
  enemy.hp -= damage;
  const hurt = event("enemy_hurt", enemy, { enemy: enemy.index, by: player.id, amount: damage });
  world.events.push(hurt);
  if (enemy.hp <= 0) {
    world.events.push({ ...hurt, kind: "enemy_death", amount: 0 });
    spawnEnemy(world, enemy);
  }
}

/**
 * @param {World} world
 * @param {Player} victim
 * @param {Player | Enemy} source
 */
function push({ tuning }, victim, source) {
  const dx = victim.x - source.x;
  const dz = victim.z - source.z;
  const distance = length(dx, dz);
  if (distance > 0) {
    victim.x = clamp(victim.x + (dx / distance) * tuning.push, tuning.halfWidth);
    victim.z = clamp(victim.z + (dz / distance) * tuning.push, tuning.halfWidth);
  }
}

/**
 * @param {World} world
 * @param {string} kind
 * @param {Player} victim
 * @param {Player | Enemy} source
 */
function tell(world, kind, victim, source, amount = 0) {
  const culprit = source instanceof Enemy ? { enemy: source.index } : { by: source.id };
  world.events.push(event(kind, victim, { player: victim.id, ...culprit, amount }));
}
