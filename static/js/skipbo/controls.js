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
import { hasPlayableStock, movesBetween, playsFrom } from "skipbo/offers.js";
import { question, wordingOf } from "skipbo/questions.js";
import { tap } from "skipbo/tapping.js";

/** @import { GameEvent } from "site/types.js" */
/** @import { Question } from "skipbo/questions.js" */
/** @import { Table } from "skipbo/types.js" */

const SHAKE_MS = 400;
/** The state follows its ack at once, unless the line drops or the board is replaced. */
const STATE_DUE_MS = 400;
const ENDS_TURN = ["discarded", "passed", "dealt", "round_over"];

export class Controls {
  /** The latest table, set before anything is drawn. */
  table = /** @type {Table} */ ({});
  /** @type {string | null} */
  selected = null;
  /** @type {{move: string, source: string | null} | null} */
  sending = null;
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
  #onState = () => {};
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
    if (turnEnded || !yourTurn) this.#askedThisTurn = false;
    if (yourTurn !== this.#wasYourTurn || table.view.turn === null) this.enlarged = null;
    this.#wasYourTurn = yourTurn;
    if (events.length > 0) this.question = null;
    const changed = this.selected && this.codeOf(this.selected) !== this.#selectedCode;
    if (changed || turnEnded || !yourTurn) this.selected = this.question = null;
    this.#dragging.update();
    this.#onState();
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
    const isBusy = name === this.sending?.source || this.#dragging.isCarrying;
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
   * Move the selected card, or ask what has to be asked first. A move that isn't legal is sent
   * too, since only the server can say why not.
   * @param {string} place
   */
  async moveTo(place) {
    const source = this.selected;
    if (!source || this.sending || this.question?.place === place) return;
    const from = this.written(source);
    const moves = movesBetween(this.table, from, place);
    const discards = moves.length > 0 && parsePlace(place)?.kind === "discard";
    const move = writeMove(from, place);
    if (moves.length > 1) this.#ask("direction", place, move);
    else if (discards && !this.#askedThisTurn && hasPlayableStock(this.table)) {
      this.#askedThisTurn = true;
      this.#ask("end-turn", place, move);
    } else await this.send(move, source);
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
    if (this.sending || this.table.legal.length === 0) return;
    this.sending = { move, source };
    this.#holding.leaving = source;
    this.putDown(source);
    const state = new Promise((arrive) => {
      this.#onState = () => arrive(null);
    });
    const refusal = await this.table.move(move);
    if (!refusal) await Promise.race([state, new Promise((end) => setTimeout(end, STATE_DUE_MS))]);
    this.sending = null;
    if (refusal && source) this.#shake(source);
    this.table.redraw();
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
   * @param {Question["kind"]} kind
   * @param {string} place
   * @param {string} move
   */
  #ask(kind, place, move) {
    const send = (/** @type {string} */ answered) => this.send(answered, this.selected);
    this.question = question(kind, place, move, { send, back: () => this.cancel() });
    this.table.notify("");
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
