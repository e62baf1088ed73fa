// node drive.js CLIENT URL: obeys one JSON order a line, and answers each with one.
// Any refusal, closed socket or silence ends it.

import { createInterface } from "node:readline";
import { fillArenas, playArenas } from "./arenas.js";
import { Table } from "./table.js";

const OPENING_AT_ONCE = 4;
const [client, url] = process.argv.slice(2);
const { open } = await import(`./clients/${client}.js`);
/** @type {Promise<Table>[]} */
const tables = [];

const orders = {
  /** @param {{count: number, isEndless: boolean}} order */
  async seat({ count, isEndless }) {
    const opening = async () => {
      while (tables.length < count)
        await tables[tables.push(new Table(isEndless).open(open, url)) - 1];
    };
    await Promise.all(Array.from({ length: OPENING_AT_ONCE }, opening));
    return {};
  },

  /** @param {{seconds: number, pause: number}} order */
  async play({ seconds, pause }) {
    const tally = { latencies: [], viewBytes: [], rounds: 0 };
    const end = performance.now() + seconds * 1000;
    await Promise.all(tables.map(async (table) => (await table).play(pause * 1000, end, tally)));
    return tally;
  },

  /** @param {import("./arenas.js").Traffic} order */
  fillArenas: (order) => fillArenas(url, order),
  playArenas,
};

for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line);
  console.log(JSON.stringify(await orders[order.type](order)));
}
process.exit();
