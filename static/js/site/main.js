/** Starts the room page with the board of the room's game. */

import { App } from "site/app.js";

/** @type {import("site/types.js").Page} */
const page = JSON.parse(document.getElementById("page")?.textContent ?? "");
const root = /** @type {HTMLElement} */ (document.getElementById("room"));
const { createBoard } = await import(`${page.game}/board.js`);

root.replaceChildren();
new App(root, page, createBoard());
