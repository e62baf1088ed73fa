/** The coach: a bubble that says what to do, and a pointer on what to tap. */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { gettext } from "site/i18n.js";
import { say } from "site/voice.js";

/** @import { Lesson } from "guide/lesson.js" */

/**
 * A game's `guide.js` exports `nextTap`, which finds on the page the next tap toward a move.
 * @typedef {{target: Element, label: string}} Tap
 * @typedef {(move: string) => Tap | null} NextTap
 */

/** From further above its target, the tail would seem to mean the row of cards in between. */
const TAIL_REACH = 80;

export class Coach {
  #lesson;
  #nextTap;
  /** @type {Tap | null} */
  #tap = null;
  #said = "";

  /**
   * @param {Lesson} lesson
   * @param {NextTap} nextTap
   */
  constructor(lesson, nextTap) {
    this.#lesson = lesson;
    this.#nextTap = nextTap;
  }

  get #line() {
    return this.#lesson.step[this.#lesson.mood];
  }

  render() {
    const { mood } = this.#lesson;
    return html`<section class="coach" data-mood=${mood} aria-label=${gettext("Coach")}>
      <span class="face" data-avatar="owl" aria-hidden="true"></span>
      ${keyed(this.#line, html`<p><span data-coach>${this.#line}</span> <strong>${this.#tap?.label}</strong></p>`)}
    </section>`;
  }

  /**
   * Follows each draw, since the next tap depends on what the board shows.
   * @returns {boolean} Whether the bubble has to be drawn again.
   */
  point() {
    const { mood, step } = this.#lesson;
    const before = this.#tap;
    this.#tap = mood === "praise" ? null : this.#nextTap(step.move);
    before?.target.toggleAttribute("data-coached", before.target === this.#tap?.target);
    this.#tap?.target.toggleAttribute("data-coached", true);
    this.aim();
    if (this.#line !== this.#said) say(this.#line, "coach");
    this.#said = this.#line;
    return before?.label !== this.#tap?.label;
  }

  /** Turn the bubble's tail toward the target. */
  aim() {
    const bubble = document.querySelector(".coach");
    if (!(bubble instanceof HTMLElement)) return;
    const target = this.#tap?.target.getBoundingClientRect();
    const { left, right, top, bottom } = bubble.getBoundingClientRect();
    if (!target || target.top - bottom > TAIL_REACH) {
      delete bubble.dataset.tail;
      return;
    }
    const middle = target.left + target.width / 2;
    const isLevel = target.bottom > top && target.top < bottom;
    if (isLevel && (middle < left || middle > right)) {
      bubble.dataset.tail = middle < left ? "left" : "right";
    } else bubble.dataset.tail = target.top < top ? "up" : "down";
    bubble.style.setProperty("--aim", `${middle - left}px`);
  }
}
