/** Starts the page: the scene behind it, and the join form or the way straight back in. */

import { ArenaApp } from "arena/ui/app.js";

const page = JSON.parse(document.getElementById("page")?.textContent ?? "");
const root = /** @type {HTMLElement} */ (document.getElementById("room"));
const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("stage"));

new ArenaApp(root, canvas, page).entrance.resume();
