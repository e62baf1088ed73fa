/** The UNO view, as the server sends it to one seat. */

/** @typedef {"red" | "yellow" | "green" | "blue"} Color */

/**
 * @typedef {object} View
 * @property {string[]} hand
 * @property {string[][]} [hands] Every seat's, for a watcher of a teaching match.
 * @property {number[]} hand_sizes
 * @property {string} top
 * @property {string[]} discards The last three, top last.
 * @property {Color | null} color
 * @property {1 | -1} direction
 * @property {number} pending
 * @property {number} draw_count
 * @property {number | null} turn
 * @property {number[]} scores
 * @property {number | null} round_winner
 * @property {number[]} winners
 * @property {number} round
 * @property {number} target
 * @property {string | null} drawn
 * @property {number | null} exposed
 * @property {number[]} called
 * @property {number[][]} teams
 * @property {number[]} finished The seats that have gone out of a round that is played on, in order.
 * @property {number[]} out Those that went over the hand limit in this round.
 * @property {number[]} eliminated
 * @property {boolean} time_up
 * @property {(number | null)[] | null} places In the round, once it is over.
 * @property {number[] | null} match_places
 * @property {{seat: number, hand: string[]} | null} challenged
 * @property {{cards: string[], points: number, gained: number}[] | null} revealed
 */

/** @typedef {import("site/types.js").Table<View>} Table */

/** @typedef {{key: string, code: string}} HeldCard `key` tells twins apart. */

export {};
