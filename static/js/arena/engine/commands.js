/** What players ask of the simulation. A command that doesn't apply is ignored. */

import { colorOf, heroNamed } from "arena/engine/constants.js";
import { reset } from "arena/engine/match.js";
import { cleanMove } from "arena/engine/movement.js";
import { spawn } from "arena/engine/spawning.js";
import { Player } from "arena/engine/world.js";

/** @import { World } from "arena/engine/world.js" */

/** @typedef {{type: "join", id: number, name: string, hero: string}} Join */
/** @typedef {import("arena/types.js").InputMessage & {id: number}} Input */
/** @typedef {Join | Input | {type: "leave" | "release" | "respawn" | "play_again", id: number}} Command */

/**
 * @param {World} world
 * @param {Command} command
 */
export function apply(world, command) {
  const player = world.players.get(command.id);
  if (!player) {
    if (command.type === "join") join(world, command);
  } else if (command.type === "input") {
    takeInput(world, player, command);
  } else if (command.type === "leave") {
    world.players.delete(player.id);
  } else if (command.type === "release") {
    player.release();
  } else if (command.type === "respawn") {
    if (world.phase === "playing" && player.hp === 0) spawn(world, player);
  } else if (command.type === "play_again") {
    if (world.phase === "game_over") reset(world);
  }
}

/**
 * @param {World} world
 * @param {Join} command
 */
function join(world, { id, name, hero }) {
  const { constants, players } = world;
  if (players.size >= world.rules.max_players) return;
  const player = new Player(id, name, heroNamed(constants, hero), colorOf(constants, name));
  players.set(id, player);
  spawn(world, player);
  if (world.phase === "game_over" && players.size === 1) reset(world);
}

/**
 * @param {World} world
 * @param {Player} player
 * @param {Input} input
 */
function takeInput(world, player, input) {
  player.seq = input.seq;
  if (player.hp > 0) {
    [player.moveX, player.moveZ] = cleanMove(input.x, input.z, world.tuning.leastMove);
    player.blocking = input.block;
    player.wantsMelee ||= input.attack;
    player.wantsSkill ||= input.skill;
  }
}
