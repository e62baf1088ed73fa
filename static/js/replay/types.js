/** What the server tells the replay's page. */

/** @import { GameEvent, Room } from "site/types.js" */

/**
 * @typedef {object} Replay
 * @property {Outline} match
 * @property {Room} room As a watcher would have been sent it.
 * @property {number | null} seat Where the person at this page sat.
 * @property {string} startedAt
 * @property {string} steps
 * @property {string} record
 * @property {string | null} sharing Makes and revokes the link, for those who may.
 * @property {string | null} link Opens the replay for anyone.
 */

/**
 * @typedef {object} Outline
 * @property {number} last The steps run from 0 to this.
 * @property {number[]} rounds The step of each deal.
 * @property {boolean} ended_early
 * @property {boolean} public
 */

/** @typedef {{number: number, view: any, events: GameEvent[]}} Step */
/** @typedef {string} Viewpoint A seat's number, `watcher` or `all`. */
/** @typedef {{at: number, viewpoint: Viewpoint}} Place */

export {};
