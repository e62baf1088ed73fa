/** The guided first hand: the real table, fed from a script in place of a socket. */

import { Coach } from "guide/coach.js";
import { Lesson } from "guide/lesson.js";
import { guideView } from "guide/view.js";
import { SENSES } from "site/senses.js";
import { page, start } from "site/start.js";

/** The others need a room, though a key can ask for them. */
const DIALOGS = ["log", "keys"];
/** After the last move, for the confetti and the coach's last words. */
const FINALE_MS = 2600;

const finale = /** @type {HTMLDialogElement} */ (document.getElementById("finale"));
const { nextTap, adapt } = await import(`${page.game}/guide.js`);
const script = JSON.parse(document.getElementById("script")?.textContent ?? "");
const lesson = new Lesson(script, adapt);
const coach = new Coach(lesson, nextTap);

/** The sense that keeps the page in step with the lesson. */
class Guiding {
  #app;

  /** @param {import("site/app.js").App} app */
  constructor(app) {
    this.#app = app;
    window.addEventListener("resize", () => coach.aim());
    // A card may still have been sliding to its place when the tail was aimed.
    window.addEventListener("transitionend", () => coach.aim());
  }

  /** @param {import("site/types.js").Table} table */
  onState(table) {
    if (!this.#app.board.result(table)) return;
    setTimeout(() => {
      finale.showModal();
      this.#app.redraw();
    }, FINALE_MS);
  }

  beforeDraw() {
    if (finale.open || !DIALOGS.includes(this.#app.dialog ?? "")) this.#app.dialog = null;
  }

  afterDraw() {
    if (this.#app.table && coach.point()) this.#app.redraw();
  }
}

start({
  view: (app) => guideView(app, lesson, coach),
  senses: [...SENSES, Guiding],
  openSocket: (listener) => lesson.open(listener),
});
