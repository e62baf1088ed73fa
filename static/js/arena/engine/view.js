/** A simulation that runs in the page, as a server's snapshot would show it. */

import { mapValues } from "arena/engine/constants.js";
import { isMoving } from "arena/engine/movement.js";

/** @import { Player, World } from "arena/engine/world.js" */
/** @import { Options, PlayerView, View } from "arena/types.js" */

/**
 * @param {Options} options
 * @param {number} playedMs
 */
export function timeLeft({ duration_seconds: seconds }, playedMs) {
  return seconds ? Math.max(0, seconds * 1000 - playedMs) : null;
}

/**
 * @param {World} world
 * @returns {View}
 */
export function viewOf(world) {
  const { tickMs } = world.tuning;
  return {
    tick: world.ticks,
    tickMs,
    options: world.rules,
    phase: world.phase,
    countdownMs: world.countdown * tickMs,
    timeLeftMs: timeLeft(world.rules, world.clock * tickMs),
    players: [...world.players.values()].map((player) => playerView(world, player)),
    enemies: world.enemies.map(({ x, z, faceX, faceZ, hp }) => ({ x, z, faceX, faceZ, hp })),
    orbs: world.orbs.map(({ x, z }) => ({ x, z })),
    powerUps: world.powerUps.map(({ x, z, effect, visible }) => ({ x, z, effect, visible })),
    standings: world.standings,
  };
}

/**
 * @param {World} world
 * @param {Player} player
 * @returns {PlayerView}
 */
function playerView(world, player) {
  const { tickMs } = world.tuning;
  const { id, name, hero, color, x, z, faceX, faceZ, hp, score, blocking } = player;
  return {
    ...{ id, name, hero, color, x, z, faceX, faceZ, hp, score, blocking },
    moving: isMoving(world, player),
    seq: player.seq % 256,
    meleeMs: player.meleeCooldown * tickMs,
    skillMs: player.skillCooldown * tickMs,
    immuneMs: player.immunity * tickMs,
    effectMs: mapValues(player.effects, (left) => left * tickMs),
  };
}
