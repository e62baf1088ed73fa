/** Plays the given matches on the JavaScript simulation, and prints a digest of every tick. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { Simulation } from "arena/engine/simulation.js";

const { constants, matches } = JSON.parse(readFileSync(0, "utf8"));

function digest(arena) {
  const numbers = [arena.ticks, arena.countdown, arena.clock, arena.chance.state];
  const words = [arena.phase];
  for (const one of arena.players.values()) {
    numbers.push(one.id, one.x, one.z, one.faceX, one.faceZ, one.hp, one.score, one.seq);
    numbers.push(one.moveX, one.moveZ, one.blocking, one.wantsMelee, one.wantsSkill, one.immunity);
    numbers.push(one.meleeCooldown, one.skillCooldown, ...Object.values(one.effects));
    words.push(one.name, one.hero, one.color);
  }
  for (const one of arena.enemies) {
    numbers.push(one.x, one.z, one.faceX, one.faceZ, one.hp, one.cooldown);
  }
  for (const one of arena.orbs) numbers.push(one.x, one.z);
  for (const one of arena.powerUps) numbers.push(one.x, one.z, one.visible, one.timer);
  for (const one of arena.standings) {
    numbers.push(one.id, one.score, one.won);
    words.push(one.name, one.hero, one.color);
  }
  for (const one of arena.events) {
    numbers.push(one.x, one.z, one.player ?? -1, one.enemy ?? -1, one.by ?? -1, one.amount);
    words.push(one.kind);
  }
  return createHash("md5").update(new Float64Array(numbers)).update(words.join()).digest("hex");
}

const digests = matches.map(({ rules, seed, tickMs, ticks }) => {
  const arena = new Simulation(constants, rules, seed, tickMs);
  return ticks.map((commands) => {
    arena.tick(commands);
    return digest(arena);
  });
});
console.log(JSON.stringify(digests));
