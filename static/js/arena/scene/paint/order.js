/** The order in which see-through things are drawn. Walls and guards keep three.js's own 0. */

export const ORDER = { solidTree: -2, marks: -1, glows: 1, fadedTree: 2, labels: 3 };
