/** What a game's board tells speech and the keyboard. */

/** @import { GameEvent, Table } from "site/types.js" */

/** @typedef {string | [key: unknown, text: string]} Fact It has a key if its words keep changing. */

/**
 * `alerts` and `hints` list what holds now. A sentence is spoken when it joins its list.
 * @typedef {object} Access
 * @property {(table: Table, event: GameEvent) => string | null} describe Null to use the log's words.
 * @property {(table: Table) => Fact[]} alerts What can't wait: your turn, or a brief chance.
 * @property {(table: Table) => Fact[]} hints Anything else that a sighted player would notice.
 * @property {(table: Table) => string} readTable
 * @property {(table: Table, seat: number) => string} readSeat
 * @property {() => Shortcut[]} shortcuts
 * @property {() => string | null} question A selector for the buttons that answer what the board
 *   is asking. The focus goes to the first, and comes back afterward.
 * @property {() => boolean} cancel Takes back one step, and says whether there was one.
 */

/**
 * @typedef {object} Shortcut
 * @property {string} keys One character for each key, letters in upper case.
 * @property {string} label
 * @property {(index: number) => void} run Given the place in `keys` of the one pressed.
 */

export {};
