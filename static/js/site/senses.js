/** What a page that is played on has, besides its picture. */

/** @type {import("site/app.js").Screen["senses"]} */
export const SENSES = [];
