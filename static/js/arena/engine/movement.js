/** How players move. */

import { clamp, length } from "arena/engine/geometry.js";

/** @import { Player, World } from "arena/engine/world.js" */
/** @import { Phase, Spot } from "arena/types.js" */

/**
 * A vector no longer than 1, out of whatever a client sent.
 * @param {any} x
 * @param {any} z
 * @param {number} least
 * @returns {[number, number]}
 */
export function cleanMove(x, z, least) {
  if (!Number.isFinite(x) || !Number.isFinite(z)) return [0, 0];
  const moveX = clamp(x, 1);
  const moveZ = clamp(z, 1);
  const size = length(moveX, moveZ);
  if (size > 1) return [moveX / size, moveZ / size];
  return size < least ? [0, 0] : [moveX, moveZ];
}

/**
 * @param {{phase: Phase}} world
 * @param {Pick<Player, "moveX" | "moveZ" | "blocking">} player
 */
export function isMoving({ phase }, { moveX, moveZ, blocking }) {
  const isFrozen = phase === "countdown" || phase === "game_over";
  return !(isFrozen || blocking) && (moveX !== 0 || moveZ !== 0);
}

/**
 * @param {Spot & {faceX: number, faceZ: number}} body
 * @param {Pick<Player, "moveX" | "moveZ">} move Not zero.
 * @param {number} step
 * @param {number} halfWidth
 */
export function walk(body, { moveX, moveZ }, step, halfWidth) {
  body.x = clamp(body.x + moveX * step, halfWidth);
  body.z = clamp(body.z + moveZ * step, halfWidth);
  const size = length(moveX, moveZ);
  body.faceX = moveX / size;
  body.faceZ = moveZ / size;
}

/** @param {World} world */
export function movePlayers(world) {
  const { playerStep: usual, halfWidth } = world.tuning;
  for (const player of world.players.values()) {
    if (isMoving(world, player)) {
      walk(player, player, player.effects.speed ? usual * 2 : usual, halfWidth);
    }
  }
}
