// An arena's traffic on Colyseus, at the rates and sizes that were measured on ours.

import { setTimeout as sleep } from "node:timers/promises";
import { fillRoom } from "./clients/colyseus.js";

/** @typedef {{arenas: number, players: number, snapshotBytes: number}} Traffic */

const players = [];
let ticks = 0;

/**
 * @param {string} url
 * @param {Traffic} traffic
 */
export async function fillArenas(url, { arenas, players: count, snapshotBytes }) {
  for (let arena = 0; arena < arenas; arena++) {
    const party = await fillRoom(url, "arena", count, { snapshotBytes });
    for (const player of party) {
      player.onMessage(0, () => {
        if (player === party[0]) ticks += 1;
      });
    }
    players.push(...party);
  }
  return {};
}

/** @param {{seconds: number, inputs: number}} order `inputs` is for all players, a second */
export async function playArenas({ seconds, inputs }) {
  const pauseMs = (1000 * players.length) / inputs;
  const end = performance.now() + seconds * 1000;
  let sent = 0;
  const steer = async (player) => {
    for (let due = performance.now() + Math.random() * pauseMs; due < end; due += pauseMs) {
      await sleep(Math.max(due - performance.now(), 0));
      const keys = { attack: false, skill: false, block: false };
      player.send("input", { seq: sent++ % 256, x: Math.sin(due), z: Math.cos(due), ...keys });
    }
  };
  ticks = 0;
  await Promise.all(players.map(steer));
  return { ticks, inputs: sent };
}
