/** Starts a page that shows a table, with the board of its game. */

import { App } from "site/app.js";
import { hastenTaps } from "site/touch.js";
import { Upgrades } from "site/upgrades.js";

/** @type {import("site/types.js").Page} */
export const page = JSON.parse(document.getElementById("page")?.textContent ?? "");

/** @param {import("site/app.js").Screen} screen */
export async function start(screen) {
  const root = /** @type {HTMLElement} */ (document.getElementById("room"));
  const { createBoard } = await import(`${page.game}/board.js`);
  root.replaceChildren();
  hastenTaps();
  return new App(root, page, createBoard, { ...screen, senses: [...screen.senses, Upgrades] });
}
