/**
 * One dragged card, from when it is lifted until it has landed or flown home. Lifting selects it
 * and dropping aims it, so a drag makes the same moves, and meets the same questions, as two taps.
 */

import { spotOf } from "site/flight.js";
import { Ghost } from "site/ghost.js";
import { middleOf } from "site/zones.js";
import { elementAt, pileAimedAt, placeOf, slotOf } from "skipbo/aiming.js";
import { cardFace } from "skipbo/cards.js";
import { buttonOf } from "skipbo/focusing.js";
import { discardPlace } from "skipbo/notation.js";

/** @import { Point } from "site/ghost.js" */
/** @import { Controls } from "skipbo/controls.js" */

/** Long enough that crossing a strip doesn't open it. */
const HOVER_MS = 250;
const TREMBLE_PX = 8;

/** @param {Element | null} button */
function topCardIn(button) {
  return [...(button?.querySelectorAll(".card") ?? [])].at(-1) ?? null;
}

export class Carry {
  /** @type {"carried" | "dropped" | "over"} */
  stage = "carried";

  #controls;
  #source;
  #code;
  #home;
  #ghost;
  #selectedBefore;
  #enlargedBefore;
  /** @type {Point} */
  #pointer;
  /** @type {Element | null} */
  #over = null;
  /** @type {{seat: number | null, timer: number}} Whose piles the pointer is asking for. */
  #hover;
  /** @type {Point | null} A pile that has opened under a resting finger wasn't aimed at. */
  #restedAt = null;

  /**
   * @param {Controls} controls
   * @param {string} source
   * @param {PointerEvent} press
   */
  constructor(controls, source, press) {
    this.#controls = controls;
    this.#source = source;
    this.#code = controls.codeOf(source) ?? "";
    this.#pointer = { x: press.clientX, y: press.clientY };
    this.#home = buttonOf(controls, source);
    const unseen = { ...this.#pointer, width: 66, height: 92, angle: 0 };
    this.#ghost = new Ghost(cardFace(this.#code), spotOf(topCardIn(this.#home)) ?? unseen, press);
    this.#home?.toggleAttribute("data-dragging", true);
    this.#selectedBefore = controls.selected;
    controls.select(source);
    this.#enlargedBefore = controls.enlarged;
    this.#hover = { seat: controls.enlarged, timer: 0 };
  }

  /** Where the card was let go, while its own move is the one being sent. */
  get dropped() {
    const isSent = this.#controls.outbox.sending?.source === this.#source;
    return this.stage === "dropped" && isSent ? this.#ghost.spot : null;
  }

  /** @param {PointerEvent} pointer */
  moveTo({ clientX: x, clientY: y }) {
    if (this.stage !== "carried") return;
    this.#pointer = { x, y };
    this.#aim();
    this.#hoverOver(this.#seatAskedFor());
  }

  /** @param {PointerEvent | null} drop Null if the press was a hasty tap, or was taken away. */
  async release(drop) {
    if (this.stage !== "carried") return;
    const controls = this.#controls;
    if (!drop) {
      this.abandon();
      // A click may follow, and it must find what the press found.
      controls.select(this.#selectedBefore);
      return;
    }
    this.moveTo(drop);
    const pile = this.#over;
    if (!pile) return this.#miss();
    this.#stopAiming();
    this.stage = "dropped";
    this.#ghost.settle(middleOf(topCardIn(pile) ?? slotOf(pile)));
    this.#lieOn(pile);
    await controls.moveTo(placeOf(pile));
    if (this.stage === "dropped") this.#end(true);
  }

  /** Call it after each new state. A timeout may have ended the turn, or played this very card. */
  update() {
    if (this.stage === "dropped") this.#end(false);
    else if (this.#controls.selected !== this.#source) this.abandon();
  }

  /** Put the card back. False if none is being carried. */
  abandon() {
    if (this.stage !== "carried") return false;
    const controls = this.#controls;
    this.#end(controls.codeOf(this.#source) === this.#code);
    controls.select(null);
    if (controls.enlarged !== null) controls.enlarge(this.#enlargedBefore);
    return true;
  }

  /** A card let go on a partner's strip stays selected, and their piles open for a tap. */
  #miss() {
    const seat = this.#seatAskedFor();
    if (seat === null || seat === this.#enlargedBefore) {
      this.abandon();
      return;
    }
    this.#end(true);
    this.#controls.enlarge(seat);
  }

  /** @param {Element} pile A board that is replaced hears of no new state, but its piles go. */
  #lieOn(pile) {
    if (this.stage !== "dropped") return;
    if (pile.isConnected) requestAnimationFrame(() => this.#lieOn(pile));
    else this.#end(false);
  }

  #aim() {
    const { x, y } = this.#pointer;
    const card = this.#ghost.follow(this.#pointer);
    if (this.#restedAt && Math.hypot(x - this.#restedAt.x, y - this.#restedAt.y) < TREMBLE_PX)
      return;
    this.#restedAt = null;
    const isTarget = (/** @type {string} */ place) => this.#controls.isTarget(place);
    this.#over?.removeAttribute("data-over");
    this.#over = pileAimedAt(this.#pointer, card, this.#home, isTarget);
    const takes = this.#over?.toggleAttribute("data-over", isTarget(placeOf(this.#over)));
    this.#ghost.fit(takes && this.#over ? this.#over.clientWidth : null);
  }

  /** A partner's piles open while the card is held over their strip, and close when it leaves. */
  #seatAskedFor() {
    const controls = this.#controls;
    const under = elementAt(this.#pointer);
    if (this.#over?.closest("[data-enlarged]") || under?.closest("[data-enlarged]")) {
      return controls.enlarged;
    }
    const seat = Number(under?.closest("[data-seat]")?.getAttribute("data-seat") ?? -1);
    const place = discardPlace(seat, 0);
    if (!controls.isTarget(place)) return this.#enlargedBefore;
    return buttonOf(controls, place) ? controls.enlarged : seat;
  }

  /** @param {number | null} seat */
  #hoverOver(seat) {
    if (seat === this.#hover.seat) return;
    clearTimeout(this.#hover.timer);
    const open = () => {
      this.#controls.enlarge(seat);
      if (!this.#over) this.#restedAt = this.#pointer;
    };
    this.#hover = { seat, timer: window.setTimeout(open, HOVER_MS) };
  }

  #stopAiming() {
    clearTimeout(this.#hover.timer);
    this.#over?.removeAttribute("data-over");
  }

  /** @param {boolean} goesHome */
  #end(goesHome) {
    this.stage = "over";
    this.#stopAiming();
    this.#home?.removeAttribute("data-dragging");
    this.#ghost.flyHome(goesHome ? topCardIn(this.#home) : null);
  }
}
