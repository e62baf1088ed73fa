/**
 * What the player is in the middle of: the chosen card, a question, a move on its way.
 * A source is a held card's key, or the place of a stock or a discard pile.
 */

import { gettext } from "site/i18n.js";
import { isSecondPress } from "site/presses.js";
import { Dragging } from "skipbo/dragging.js";
import { focusEnlarged, focusSource } from "skipbo/focusing.js";
import { Holding } from "skipbo/holding.js";
import { cardsAt, parsePlace, partnersOf, writeMove } from "skipbo/notation.js";
import { movesBetween, playsFrom } from "skipbo/offers.js";
import { Outbox } from "skipbo/outbox.js";
import { question, questionAbout, wordingOf } from "skipbo/questions.js";
import { tap } from "skipbo/tapping.js";

/** @import { GameEvent } from "site/types.js" */
/** @import { Question } from "skipbo/questions.js" */
/** @import { Table } from "skipbo/types.js" */

const SHAKE_MS = 400;
const ENDS_TURN = ["discarded", "passed", "dealt", "round_over"];

export class Controls {
  /** The latest table, set before anything is drawn. */
  table = /** @type {Table} */ ({});
  /** @type {string | null} */
  selected = null;
  outbox = new Outbox();
  /** @type {number | null} The seat whose piles are shown large. */
  enlarged = null;
  /** @type {Question | null} */
  question = null;

  #holding = new Holding();
  #dragging = new Dragging(this, this.#holding);
  /** @type {string | null} The selected card's code. Another may come to lie in its place. */
  #selectedCode = null;
  /** @type {{source: string, timer: number} | null} */
  #refused = null;
  #askedThisTurn = false;
  #wasYourTurn = false;

  get cards() {
    return this.#holding.shown;
  }

  get fresh() {
    return this.#holding.fresh;
  }

  /** Where the card that is being sent was let go, if it was dragged. */
  get dropped() {
    return this.#dragging.dropped;
  }

  get canPass() {
    return this.table.legal.includes("pass");
  }

  /**
   * @param {Table} table
   * @param {GameEvent[]} events
   */
  update(table, events) {
    this.table = table;
    this.#holding.update(table, events);
    const yourTurn = table.seat !== null && table.view.turn === table.seat;
    const turnEnded = events.some(({ type }) => ENDS_TURN.includes(type));
    if (turnEnded || !yourTurn) {
      this.#askedThisTurn = false;
      this.outbox.dropWaiting();
    }
    if (yourTurn !== this.#wasYourTurn || table.view.turn === null) this.enlarged = null;
    this.#wasYourTurn = yourTurn;
    if (events.length > 0) this.question = null;
    const changed = this.selected && this.codeOf(this.selected) !== this.#selectedCode;
    if (changed || turnEnded || !yourTurn) this.selected = this.question = null;
    this.#dragging.update();
    this.outbox.noteState();
  }

  /**
   * The card that a source offers, or null.
   * @param {string} source
   */
  codeOf(source) {
    const held = this.#holding.cards.find(({ key }) => key === source);
    return held?.code ?? cardsAt(this.table.view, source).at(-1) ?? null;
  }

  /**
   * As a move names it.
   * @param {string} source
   */
  written(source) {
    return parsePlace(source) ? source : (this.codeOf(source) ?? "");
  }

  /** @param {string} source */
  isPlayable(source) {
    return playsFrom(this.table, this.written(source)).length > 0;
  }

  /** @param {string} place */
  isTarget(place) {
    if (!this.selected) return false;
    return movesBetween(this.table, this.written(this.selected), place).length > 0;
  }

  /** @param {string} source */
  isRefused(source) {
    return this.#refused?.source === source;
  }

  /** @param {string} name A source or a place. */
  tap(name) {
    const isBusy = this.outbox.has(name) || this.#dragging.isCarrying;
    if (this.table.seat !== null && !isBusy) tap(this, name);
  }

  /**
   * @param {PointerEvent} press
   * @param {string} source
   */
  press(press, source) {
    this.#dragging.press(press, source);
  }

  /** @param {string | null} source */
  select(source) {
    this.selected = source;
    this.#selectedCode = source && this.codeOf(source);
    this.question = null;
    const { view, seat } = this.table;
    // An opponent's piles are of no use to the card, and may hide its targets.
    if (source && !partnersOf(view, seat).includes(this.enlarged ?? -1)) this.enlarged = null;
    this.table.notify("");
  }

  /** Select nothing. A keyboard's focus goes back to the card. */
  putDown(source = this.selected) {
    this.select(null);
    focusSource(this, source);
  }

  /**
   * Move the selected card, after any moves that are on their way.
   * @param {string} place
   */
  async moveTo(place) {
    const { selected: source, outbox } = this;
    if (!source || this.question?.place === place) return;
    if (!outbox.sending) return this.#make(source, place);
    const code = this.#selectedCode;
    const mayGo = outbox.wait(source);
    this.putDown();
    if (!(await mayGo)) return;
    if (code !== this.codeOf(source)) return outbox.dropWaiting();
    // A stock card may have come to fit since, which the player has had no chance to see.
    this.#askedThisTurn = false;
    await this.#make(source, place);
  }

  pass() {
    if (this.canPass && !isSecondPress()) this.send("pass", null);
  }

  /** @param {number | null} seat */
  enlarge(seat) {
    const before = this.enlarged;
    this.enlarged = seat;
    this.table.redraw();
    if (seat !== before) focusEnlarged(before, seat);
  }

  /** Take back the latest step that is not yet a move. False if there is none. */
  cancel() {
    if (this.#dragging.abandon()) return true;
    if (this.question) this.select(this.selected);
    else if (this.selected) this.putDown();
    else if (this.enlarged !== null) this.enlarge(null);
    else return false;
    return true;
  }

  /** What the status says in the middle of a move. */
  prompt() {
    const { selected } = this;
    if (this.question) return wordingOf(this.question);
    if (!selected) return null;
    if (parsePlace(selected)) return gettext("Choose a build pile");
    return this.isPlayable(selected)
      ? gettext("Build, or discard to end your turn")
      : gettext("Discard it to end your turn");
  }

  /**
   * @param {string} move
   * @param {string | null} source
   */
  async send(move, source) {
    if (this.outbox.sending || this.table.legal.length === 0) return;
    this.putDown(source);
    await this.#post(move, source);
  }

  /**
   * Whether no move can be made just now. If the match is paused or offline, the status says so.
   * @param {string} source
   */
  refuseOffTurn(source) {
    const { legal, view, seat } = this.table;
    if (legal.length > 0) return false;
    this.refuse(source, view.turn === seat ? "" : gettext("Wait for your turn."));
    return true;
  }

  /**
   * @param {string} source
   * @param {string} reason
   */
  refuse(source, reason) {
    this.table.notify(reason);
    this.#shake(source);
  }

  /**
   * A move that isn't legal is sent too, since only the server can say why not.
   * @param {string} source Not the selected one, if this move has had to wait.
   * @param {string} place
   */
  async #make(source, place) {
    const move = writeMove(this.written(source), place);
    const kind = questionAbout(this.table, move);
    if (!kind || (kind === "end-turn" && this.#askedThisTurn)) {
      if (source === this.selected) this.putDown();
      return this.#post(move, source);
    }
    this.#askedThisTurn ||= kind === "end-turn";
    this.outbox.dropWaiting();
    this.#dragging.abandon();
    this.select(source);
    const send = (/** @type {string} */ answered) => this.send(answered, source);
    this.question = question(kind, place, move, { send, back: () => this.cancel() });
  }

  /**
   * @param {string} move
   * @param {string | null} source
   */
  async #post(move, source) {
    this.#holding.leaving = source;
    const refusal = await this.outbox.send(source, () => this.table.move(move));
    if (refusal && source) this.#shake(source);
    this.table.redraw();
  }

  /** @param {string} source */
  #shake(source) {
    clearTimeout(this.#refused?.timer);
    const stop = () => {
      this.#refused = null;
      this.table.redraw();
    };
    this.#refused = { source, timer: window.setTimeout(stop, SHAKE_MS) };
  }
}
