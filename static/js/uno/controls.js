/** What the player is in the middle of: the chosen cards, an armed call, a move on its way. */

import { isPointing } from "site/focus.js";
import { gettext } from "site/i18n.js";
import { nameOf } from "site/log.js";
import { prefers } from "site/preferences.js";
import { isLongPress, isSecondPress } from "site/presses.js";
import { FadingSet } from "uno/fading-set.js";
import { Holding } from "uno/holding.js";
import {
  canPick,
  companyOf,
  drawKind,
  givesHints,
  mayLeaveOneCard,
  offersDrawOrPass,
  waysToPlay,
  whyNoDraw,
} from "uno/offers.js";
import { writePlay } from "uno/plays.js";
import { codesOf, Selection } from "uno/selection.js";

/** @import { GameEvent } from "site/types.js" */
/** @import { HeldCard, Table, View } from "uno/types.js" */

const SHAKE_MS = 400;
const DOUBLE_TAP_MS = 400;
const CATCH_LOCK_MS = 2000;

export class Controls {
  /** The latest table, set before anything is drawn. */
  table = /** @type {Table} */ ({});
  selection = new Selection();
  /** @type {{move: string, cards: HeldCard[]} | null} */
  sending = null;
  /** @type {View["challenged"]} Outlasts the view's copy, until it is dismissed. */
  shownHand = null;
  armed = false;
  /** @type {FadingSet<"draw" | "catch" | "uno" | "selected">} What ignores taps just now. */
  guarded = new FadingSet(() => this.table.redraw());
  /** @type {FadingSet<string>} Keys of the cards that were just refused. */
  refused = new FadingSet(() => this.table.redraw());
  #holding = new Holding();
  #drawKind = "draw";
  #wasPaused = false;
  #hadChallenge = false;
  /** @type {number | null} Who made the latest move, if it was a jump-in. */
  #jumper = null;

  get cards() {
    return this.#holding.cards;
  }

  get fresh() {
    return this.#holding.fresh;
  }

  /**
   * @param {Table} table
   * @param {GameEvent[]} events
   */
  update(table, events) {
    this.table = table;
    const { view } = table;
    if (this.#holding.update(table, events)) this.selection.cards = [];
    this.selection.review(table, this.cards);
    if (!this.canArm) this.armed = false;
    if (view.challenged && !this.#hadChallenge) this.shownHand = view.challenged;
    if (view.turn === null) this.shownHand = null;
    this.#hadChallenge = view.challenged !== null;
    this.#jumper = events.find((event) => event.jumped)?.seat ?? null;

    // A tap meant for Draw must not land on what the button has just become.
    const kind = drawKind(table);
    if (kind !== this.#drawKind && kind !== "draw") this.guarded.add("draw", DOUBLE_TAP_MS);
    this.#drawKind = kind;

    // Nor may a late tap on Resume or Next round land on the pile or the button beneath it.
    const uncovered = this.#wasPaused ? !table.paused : events.some(({ type }) => type === "dealt");
    if (uncovered) this.guarded.add("draw", DOUBLE_TAP_MS);
    this.#wasPaused = table.paused;
  }

  /** @param {HeldCard} card Whether it has only just been selected, and can't be put down yet. */
  isFirm(card) {
    return this.guarded.has("selected") && this.selection.top?.key === card.key;
  }

  /** @param {HeldCard} card */
  companyOf(card) {
    return companyOf(this.table, this.cards, card);
  }

  /** The ways to play what is selected. */
  get plays() {
    return waysToPlay(this.table, codesOf(this.selection.cards));
  }

  /** The moves to pick between, when a color or a seat has yet to be named. */
  get choices() {
    const { plays, table } = this;
    return plays.length > 1 ? plays : table.legal.filter((move) => move.startsWith("color "));
  }

  /** Whether a call can be made ready, to go with your next play. */
  get canArm() {
    const { table, cards } = this;
    if (table.view.turn === null || table.rules.uno_call === "off") return false;
    return mayLeaveOneCard(table, cards);
  }

  /** @param {HeldCard} card */
  tap(card) {
    const { selection, table } = this;
    if (selection.takes(table, card)) this.#selectFirmly([...selection.cards, card]);
    else if (selection.isSeveral && selection.has(card)) this.#putDown(card);
    else if (waysToPlay(table, [card.code]).length <= 1) this.#tapAlone(card);
    else if (selection.has(card)) this.#putDown(card);
    else this.#selectFirmly([card]);
  }

  /** @param {HeldCard} card It was dragged to the table, and takes along those selected with it. */
  drop(card) {
    return this.#play(this.selection.has(card) ? this.selection.cards : [card]);
  }

  playSelection() {
    // The draw pile lies under the Play button too.
    this.guarded.add("draw", DOUBLE_TAP_MS);
    if (this.selection.top) this.#play(this.selection.cards);
  }

  /** @param {HeldCard} card With every card that can go with it. */
  selectAll(card) {
    this.#select([...this.companyOf(card), card]);
  }

  /** @param {string} code Of a selected card. */
  putOnTop(code) {
    const card = this.selection.cards.findLast((one) => one.code === code);
    if (card) this.#select([...this.selection.without(card), card]);
  }

  /** @param {string} move One of `choices`. */
  choose(move) {
    // The first Enter of two has put the focus here, and the player has not chosen anything yet.
    if (isSecondPress()) return;
    // The draw pile lies under the color picker, and the turn may still be yours.
    this.guarded.add("draw", DOUBLE_TAP_MS);
    this.#send(move, this.selection.cards);
  }

  drawOrPass() {
    const { table } = this;
    if (whyNoDraw(table)) table.notify(whyNoDraw(table));
    if (this.guarded.has("draw") || !offersDrawOrPass(table)) return;
    this.#send(drawKind(table) === "pass" ? "pass" : "draw");
  }

  challenge() {
    this.#send("challenge");
  }

  /** @param {string} move */
  async catch(move) {
    if (await this.table.move(move)) this.guarded.add("catch", CATCH_LOCK_MS);
  }

  call() {
    if (this.table.legal.includes("uno")) this.table.move("uno");
    else if (!this.guarded.has("uno")) this.armed = !this.armed;
    // Hammering the button must not take the call back.
    this.guarded.add("uno", DOUBLE_TAP_MS);
  }

  /** Take back the latest step that is not yet a move. False if there is none. */
  cancel() {
    if (this.selection.top) this.#select([]);
    else if (this.shownHand) this.dismissShownHand();
    else return false;
    return true;
  }

  dismissShownHand() {
    this.shownHand = null;
    this.table.redraw();
  }

  /** @param {HeldCard} card It needs no color or seat. */
  #tapAlone(card) {
    const { table, selection } = this;
    const fitsOnlyWithOthers = givesHints(table) && waysToPlay(table, [card.code]).length === 0;
    const mayAddMore = isLongPress() || !isPointing() || fitsOnlyWithOthers;
    const oneTap = prefers("oneTap") && !(mayAddMore && this.companyOf(card).length > 0);
    const waits = table.view.turn === table.seat && canPick(table, [card.code]) && !oneTap;
    if (waits && !selection.has(card)) this.#select([card]);
    else this.#play([card]);
  }

  /**
   * Cards that aren't playable are sent too, since only the server can say why not.
   * @param {HeldCard[]} cards
   */
  async #play(cards) {
    const plays = waysToPlay(this.table, codesOf(cards));
    if (plays.length > 1) this.#select(cards);
    else await this.#send(plays[0] ?? writePlay(codesOf(cards)), cards);
  }

  /**
   * Other cards are played with a double tap, so its second half must not put these down again.
   * @param {HeldCard[]} cards
   */
  #selectFirmly(cards) {
    this.#select(cards);
    this.guarded.add("selected", DOUBLE_TAP_MS);
  }

  /** @param {HeldCard} card */
  #putDown(card) {
    if (!this.isFirm(card)) this.#select(this.selection.without(card));
  }

  /** @param {HeldCard[]} cards */
  #select(cards) {
    this.selection.cards = cards;
    this.guarded.delete("selected");
    this.table.notify("");
  }

  /**
   * @param {string} move
   * @param {HeldCard[]} [cards]
   */
  async #send(move, cards = []) {
    if (this.sending) return;
    this.sending = { move, cards };
    this.#select([]);
    const refusal = await this.table.move(cards.length > 0 && this.armed ? `${move} uno` : move);
    this.sending = null;
    if (refusal) for (const { key } of cards) this.refused.add(key, SHAKE_MS);
    if (refusal?.code === "stale" && this.#jumper !== null) {
      const name = nameOf(this.table, this.#jumper);
      this.table.notify(gettext("%(name)s jumped in first.", { name }));
    }
    this.table.redraw();
  }
}
