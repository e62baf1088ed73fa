/** Things that show for a moment and then go: flashes at seats, a refusal, and news of the room. */

/** @import { Flash } from "site/types.js" */

const FLASH_MS = { float: 1500, stamp: 1500, bubble: 3000 };
const NOTICE_MS = 3500;
const NEWS_MS = 5000;

export class Moments {
  notice = "";
  /** Unlike a refusal, it outlasts the next move. */
  news = "";
  /** @type {Flash[]} */
  #flashes = [];
  #noticeTimer = 0;
  #newsTimer = 0;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {string} text Empty to take the notice down. */
  notify(text) {
    clearTimeout(this.#noticeTimer);
    this.notice = text;
    if (text) this.#noticeTimer = window.setTimeout(() => this.notify(""), NOTICE_MS);
    this.#redraw();
  }

  /** @param {string} text Empty to take the news down. */
  announce(text) {
    clearTimeout(this.#newsTimer);
    this.news = text;
    if (text) this.#newsTimer = window.setTimeout(() => this.announce(""), NEWS_MS);
    this.#redraw();
  }

  /** @param {Flash} flash Replaces one of its kind at that seat. */
  flash(flash) {
    const others = this.#flashes.filter(
      (old) => old.seat !== flash.seat || old.kind !== flash.kind,
    );
    this.#flashes = [...others, flash];
    setTimeout(() => {
      this.#flashes = this.#flashes.filter((shown) => shown !== flash);
      this.#redraw();
    }, FLASH_MS[flash.kind]);
    this.#redraw();
  }

  /** @param {number} seat */
  flashesAt(seat) {
    return this.#flashes.filter((flash) => flash.seat === seat);
  }
}
