/** Prints what the page reads from the given frames, and what it shows of the same match played solo. */

import { readFileSync } from "node:fs";
import { Simulation } from "arena/engine/simulation.js";
import { viewOf } from "arena/engine/view.js";
import { SnapshotReader } from "arena/snapshots.js";

const { constants, rules, seed, tickMs, ticks } = JSON.parse(readFileSync(0, "utf8"));
const arena = new Simulation(constants, rules, seed, tickMs);
const reader = new SnapshotReader(constants);

const seen = ticks.map(({ commands, frame }) => {
  const events = arena.tick(commands);
  const online = reader.read(Uint8Array.from(frame).buffer);
  return { online, solo: { view: viewOf(arena), events } };
});
console.log(JSON.stringify(seen));
