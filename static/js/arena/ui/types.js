/** What the server, or the export, tells the arena's page. */

/**
 * @typedef {object} Invitation
 * @property {string | null} host
 * @property {string[]} facts Such as the goal and the free seats, translated.
 * @property {boolean} full
 * @property {boolean} watchers They are let in.
 */

/**
 * Before joining, and in the export, much of a card page's part is null.
 * @typedef {import("site/types.js").Page & import("arena/link/types.js").LinkPage & {
 *   shadows: boolean, invitation?: Invitation | null}} ArenaPage
 */

export {};
