/** The Skip-Bo view, as the server sends it to one seat. A card is "1" to "12", or "W". */

/**
 * @typedef {object} View
 * @property {string[]} hand
 * @property {string[][]} [hands] Every seat's, for a watcher of a teaching match.
 * @property {number[]} hand_sizes
 * @property {string[][]} stocks Each seat's top card alone, or nothing once the stock is empty.
 * @property {number[]} stock_sizes
 * @property {string[][][]} discards Each seat's four piles, top last.
 * @property {string[][]} builds Top last. A wild stays "W".
 * @property {number[]} down The build piles that run down.
 * @property {number[][]} needs The numbers that each build pile takes.
 * @property {number} draw_count
 * @property {number} aside_count
 * @property {number} round
 * @property {number} target
 * @property {number | null} turn
 * @property {number[]} scores
 * @property {number[][]} teams Empty without partners.
 * @property {number[]} round_winners
 * @property {number[]} winners
 * @property {number[] | null} gains What the finished round added to each seat's total.
 * @property {boolean} stalemate
 */

/** @typedef {import("site/types.js").Table<View>} Table */

/** @typedef {{key: string, code: string}} HeldCard `key` tells twins apart. */

export {};
