/**
 * Plays over a made-up line, on a made-up clock, and prints every frame that two pages would draw.
 * Player 1 follows the script, and player 2 stands and looks on.
 */

import { readFileSync } from "node:fs";
import { Mulberry32 } from "arena/engine/chance.js";
import { Simulation } from "arena/engine/simulation.js";
import { viewOf } from "arena/engine/view.js";
import { Play } from "arena/play.js";

const given = JSON.parse(readFileSync(0, "utf8"));
const { constants, script, roundTrip = 150, jitter = 0, tickMs = 50, frameMs = 10 } = given;

let now = 0;
const timers = new Set();
Object.defineProperty(globalThis, "performance", { value: { now: () => now } });
globalThis.clearTimeout = (timer) => timers.delete(timer);
function later(run, ms) {
  const timer = { run, at: now + ms };
  timers.add(timer);
  return timer;
}
let leastTimeout = 0;
globalThis.setTimeout = (run, ms) => later(run, Math.max(ms, leastTimeout));

const chance = new Mulberry32(5);
/** One direction of a socket: late by a varying time, and in order. */
function wire() {
  const line = (deliver) => {
    const due = Math.max(now + roundTrip / 2 + chance.within(jitter), line.stalledUntil);
    line.stalledUntil = due;
    if (now >= line.lostUntil) later(deliver, due - now);
  };
  return Object.assign(line, { stalledUntil: 0, lostUntil: 0 });
}

const arena = new Simulation(constants, constants.options, 1, tickMs);
arena.tick([1, 2].map((id) => ({ type: "join", id, name: "", hero: "knight" })));
Object.assign(arena, { phase: "playing", countdown: 0, enemies: [], orbs: [], powerUps: [] });
const truth = Object.assign(arena.players.get(1), { x: 0, z: 0 });

const log = { frames: [], inputs: [], events: [], landed: [] };
const commands = [];
const [mine, theirs] = [1, 2].map((id) => {
  const [up, down] = [wire(), wire()];
  const send = (input) => {
    if (id === 1) log.inputs.push({ at: now, ...input });
    up(() => commands.push({ ...input, id }));
  };
  const hear = (events) => id === 1 && log.events.push(...events.map(({ kind }) => [now, kind]));
  const play = new Play(constants, send, hear);
  play.seat(id);
  return { play, up, down };
});

let pausedUntil = 0;
const steps = {
  hold: (hold) => mine.play.hold({ x: 0, z: 0, block: false, ...hold }),
  strike: (kind) => mine.play.strike(kind),
  set: (fields) => Object.assign(truth, fields),
  command: (type) => commands.push({ type, id: 1 }),
  reconnect: () => mine.play.seat(1),
  stall: (ms) => Object.assign(mine.down, { stalledUntil: now + ms }),
  stallUp: (ms) => Object.assign(mine.up, { stalledUntil: now + ms }),
  miss: (ms) => Object.assign(mine.down, { lostUntil: now + ms }),
  pause: (ms) => (pausedUntil = now + ms),
  throttle: (ms) => (leastTimeout = ms),
  world: (fields) => Object.assign(arena, fields),
  lose: (ms) => Object.assign(mine.up, { lostUntil: now + ms }),
};

for (; now <= given.until; now++) {
  for (const [at, step, detail] of script) if (at === now) steps[step](detail);
  if (now % tickMs === 0 && now >= pausedUntil) {
    const events = arena.tick(commands.splice(0));
    log.landed.push(...events.map(({ kind }) => kind));
    const snapshot = { view: viewOf(arena), events };
    for (const { play, down } of [mine, theirs]) down(() => play.take(snapshot));
  }
  for (const timer of timers) if (timer.at <= now && timers.delete(timer)) timer.run();
  const [own, seen] = [mine, theirs].map(({ play }) => play.picture()?.players[0]);
  if (now % frameMs === 0 && own && seen) {
    log.frames.push({
      at: now,
      own: own.x,
      seen: seen.x,
      truth: truth.x,
      blocking: truth.blocking,
    });
  }
}
console.log(JSON.stringify(log));
