/** What the player is in the middle of: the chosen card, an armed call, a move on its way. */

import { gettext } from "site/i18n.js";
import { prefers } from "site/preferences.js";
import { isSecondPress } from "site/presses.js";
import { nameOf } from "uno/narration.js";
import { faceOf, playsOf, replacesHand, sortHand } from "uno/notation.js";

/** @import { GameEvent } from "site/types.js" */
/** @import { HeldCard, Table, View } from "uno/types.js" */

const SHAKE_MS = 400;
const DOUBLE_TAP_MS = 400;
const CATCH_LOCK_MS = 2000;

/**
 * What the first button does now.
 * @param {Table} table
 */
export function drawKind({ legal, view, seat }) {
  if (legal.includes("pass")) return "pass";
  return view.pending && view.turn === seat ? "take" : "draw";
}

export class Controls {
  /** The latest table, set before anything is drawn. */
  table = /** @type {Table} */ ({});
  /** @type {HeldCard[]} */
  cards = [];
  /** @type {Set<string>} Keys of the cards drawn since your last play. */
  fresh = new Set();
  /** @type {HeldCard | null} */
  selected = null;
  /** @type {{move: string, card: HeldCard | null} | null} */
  sending = null;
  /** @type {View["challenged"]} Outlasts the view's copy, until it is dismissed. */
  shownHand = null;
  armed = false;
  /** @type {Map<string, number>} Timers of what is briefly on. See `isOn`. */
  #brief = new Map();
  #drawKind = "draw";
  #wasPaused = false;
  #hadChallenge = false;
  /** @type {number | null} Who made the latest move, if it was a jump-in. */
  #jumper = null;

  /**
   * @param {Table} table
   * @param {GameEvent[]} events
   */
  update(table, events) {
    this.table = table;
    const { view } = table;
    this.#takeHand(events);
    if (this.selected && !this.isPlayable(this.selected)) this.selected = null;
    if (!this.canArm) this.armed = false;
    if (view.challenged && !this.#hadChallenge) this.shownHand = view.challenged;
    if (view.turn === null) this.shownHand = null;
    this.#hadChallenge = view.challenged !== null;
    this.#jumper = events.find((event) => event.jumped)?.seat ?? null;

    // A tap meant for Draw must not land on what the button has just become.
    const kind = drawKind(table);
    if (kind !== this.#drawKind && kind !== "draw") this.#turnOn("draw", DOUBLE_TAP_MS);
    this.#drawKind = kind;

    // Nor may a late tap on Resume or Next round land on the pile or the button beneath it.
    const uncovered = this.#wasPaused ? !table.paused : events.some(({ type }) => type === "dealt");
    if (uncovered) this.#turnOn("draw", DOUBLE_TAP_MS);
    this.#wasPaused = table.paused;
  }

  /**
   * @param {string} name `draw`, `catch`, `uno` or `selected` for what ignores taps just now, or the
   *   key of a refused card.
   */
  isOn(name) {
    return this.#brief.has(name);
  }

  /** @param {HeldCard} card */
  isPlayable(card) {
    return playsOf(this.table.legal, card.code).length > 0;
  }

  /** The moves to pick between, when a color or a seat has yet to be named. */
  get choices() {
    const { legal } = this.table;
    const plays = this.selected ? playsOf(legal, this.selected.code) : [];
    return plays.length > 1 ? plays : legal.filter((move) => move.startsWith("color "));
  }

  /** Whether your next play may leave you with one card: your own, or one swapped to you. */
  get canArm() {
    const { view, rules, seat } = this.table;
    if (view.turn === null || rules.uno_call === "off") return false;
    const holds = (/** @type {string} */ face) => view.hand.some((code) => faceOf(code) === face);
    const movesHands = Boolean(
      (rules.seven_swap && holds("7")) || (rules.zero_rotate && holds("0")),
    );
    const singleElsewhere = view.hand_sizes.some((size, at) => size === 1 && at !== seat);
    return view.hand.length === 2 || (movesHands && singleElsewhere && view.hand.length > 2);
  }

  /** @param {HeldCard} card */
  tap(card) {
    const { legal, view, seat } = this.table;
    const plays = playsOf(legal, card.code);
    const again = this.selected?.key === card.key;
    const atOnce = again || view.turn !== seat || prefers("oneTap") || plays.length === 0;
    if (plays.length > 1) this.#toggleQuestion(card);
    else if (atOnce) this.play(card);
    else this.#select(card);
  }

  /**
   * A card that isn't playable is sent too, since only the server can say why not.
   * @param {HeldCard} card
   */
  async play(card) {
    const plays = playsOf(this.table.legal, card.code);
    if (plays.length > 1) this.#select(card);
    else await this.#send(plays[0] ?? `play ${card.code}`, card);
  }

  /** @param {string} move One of `choices`. */
  choose(move) {
    // The first Enter of two has put the focus here, and the player has not chosen anything yet.
    if (isSecondPress()) return;
    // The draw pile lies under the color picker, and the turn may still be yours.
    this.#turnOn("draw", DOUBLE_TAP_MS);
    this.#send(move, this.selected);
  }

  drawOrPass() {
    if (!this.isOn("draw")) this.#send(drawKind(this.table) === "pass" ? "pass" : "draw");
  }

  challenge() {
    this.#send("challenge");
  }

  /** @param {string} move */
  async catch(move) {
    if (await this.table.move(move)) this.#turnOn("catch", CATCH_LOCK_MS);
  }

  call() {
    if (this.table.legal.includes("uno")) this.table.move("uno");
    else if (!this.isOn("uno")) this.armed = !this.armed;
    // Hammering the button must not take the call back.
    this.#turnOn("uno", DOUBLE_TAP_MS);
  }

  /** Take back the latest step that is not yet a move. False if there is none. */
  cancel() {
    if (this.selected) this.#select(null);
    else if (this.shownHand) this.dismissShownHand();
    else return false;
    return true;
  }

  dismissShownHand() {
    this.shownHand = null;
    this.table.redraw();
  }

  /** @param {GameEvent[]} events */
  #takeHand(events) {
    const { view, seat } = this.table;
    const yours = (/** @type {string} */ type) =>
      events.some((event) => event.type === type && event.seat === seat);
    const replaced = events.some((event) => replacesHand(event, seat));
    const before = new Set(this.cards.map(({ key }) => key));
    this.cards = sortHand(view.hand);
    if (replaced || yours("played")) this.fresh.clear();
    if (replaced || !yours("drew")) return;
    for (const { key } of this.cards) if (!before.has(key)) this.fresh.add(key);
  }

  /**
   * Other cards are played with a double tap, so one must not open the question and close it again.
   * @param {HeldCard} card It needs a color or a seat.
   */
  #toggleQuestion(card) {
    if (this.selected?.key !== card.key) {
      this.#select(card);
      this.#turnOn("selected", DOUBLE_TAP_MS);
    } else if (!this.isOn("selected")) {
      this.#select(null);
    }
  }

  /** @param {HeldCard | null} card */
  #select(card) {
    this.selected = card;
    this.table.notify("");
  }

  /**
   * @param {string} move
   * @param {HeldCard | null} [card]
   */
  async #send(move, card = null) {
    if (this.sending) return;
    this.sending = { move, card };
    this.#select(null);
    const refusal = await this.table.move(card && this.armed ? `${move} uno` : move);
    this.sending = null;
    if (refusal && card) this.#turnOn(card.key, SHAKE_MS);
    if (refusal?.code === "stale" && this.#jumper !== null) {
      const name = nameOf(this.table, this.#jumper);
      this.table.notify(gettext("%(name)s jumped in first.", { name }));
    }
    this.table.redraw();
  }

  /**
   * @param {string} name
   * @param {number} ms
   */
  #turnOn(name, ms) {
    clearTimeout(this.#brief.get(name));
    const turnOff = () => {
      this.#brief.delete(name);
      this.table.redraw();
    };
    this.#brief.set(name, window.setTimeout(turnOff, ms));
    this.table.redraw();
  }
}
