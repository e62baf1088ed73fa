/**
 * What the player is in the middle of: the chosen card, a question, a move on its way.
 * A source is a held card's key, or the place of a stock or a discard pile.
 */

import { gettext } from "site/i18n.js";
import { prefers } from "site/preferences.js";
import { isKeyPress, isLongPress, isSecondPress } from "site/presses.js";
import { Holding } from "skipbo/holding.js";
import { cardsAt, parseMove, parsePlace, partnersOf, writeMove } from "skipbo/notation.js";
import {
  hasPlayableStock,
  isWithinReach,
  movesBetween,
  onlyPlay,
  playsFrom,
} from "skipbo/offers.js";

/** @import { Spot } from "site/flight.js" */
/** @import { GameEvent } from "site/types.js" */
/** @import { Table } from "skipbo/types.js" */

/** @typedef {{name: string, label: string, run: () => void}} Answer */
/** @typedef {{kind: "direction" | "end-turn", place: string, answers: Answer[]}} Question */

const SHAKE_MS = 400;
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
  /** @type {Spot | null} Where the card that is being sent was let go, if it was dragged. */
  dropped = null;

  #holding = new Holding();
  /** @type {string | null} The selected card's code. Another may come to lie in its place. */
  #selectedCode = null;
  /** @type {{source: string, timer: number} | null} */
  #refused = null;
  #askedThisTurn = false;
  #wasYourTurn = false;

  get cards() {
    return this.#holding.cards;
  }

  get fresh() {
    return this.#holding.fresh;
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
  }

  /**
   * The card that a source offers, or null.
   * @param {string} source
   */
  codeOf(source) {
    const held = this.#holding.cards.find(({ key }) => key === source);
    return held?.code ?? cardsAt(this.table.view, source).at(-1) ?? null;
  }

  /** @param {string} source */
  isPlayable(source) {
    return playsFrom(this.table, this.#written(source)).length > 0;
  }

  /** @param {string} place */
  isTarget(place) {
    if (!this.selected) return false;
    return movesBetween(this.table, this.#written(this.selected), place).length > 0;
  }

  /** @param {string} source */
  isRefused(source) {
    return this.#refused?.source === source;
  }

  /** @param {string} name A source or a place. */
  tap(name) {
    const { selected, table } = this;
    if (table.seat === null || name === this.sending?.source) return;
    if (name === selected) this.select(null);
    else if (isSecondPress() && !this.#bearsRepeating(name)) return;
    else if (selected && this.#isAimedAt(selected, name)) this.moveTo(name);
    else this.#pick(name);
  }

  /**
   * @param {PointerEvent} _press
   * @param {string} _source
   */
  press(_press, _source) {}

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

  /**
   * Move the selected card, or ask what has to be asked first. A move that isn't legal is sent
   * too, since only the server can say why not.
   * @param {string} place
   */
  async moveTo(place) {
    const source = this.selected;
    if (!source || this.sending || this.question?.place === place) return;
    const from = this.#written(source);
    const moves = movesBetween(this.table, from, place);
    const discards = moves.length > 0 && parseMove(moves[0]).verb === "discard";
    if (moves.length > 1) this.#askDirection(source, place);
    else if (discards && !this.#askedThisTurn && hasPlayableStock(this.table)) {
      this.#askedThisTurn = true;
      this.#ask("end-turn", place, source, [["end", gettext("End turn"), moves[0]]]);
    } else await this.#send(moves[0] ?? writeMove(from, place), source);
  }

  pass() {
    if (this.canPass && !isSecondPress()) this.#send("pass", null);
  }

  /** @param {number | null} seat */
  enlarge(seat) {
    this.enlarged = seat;
    this.table.redraw();
  }

  /** Take back the latest step that is not yet a move. False if there is none. */
  cancel() {
    if (this.question) this.select(this.selected);
    else if (this.selected) this.select(null);
    else if (this.enlarged !== null) this.enlarge(null);
    else return false;
    return true;
  }

  /** What the status says in the middle of a move. */
  prompt() {
    const { question, selected } = this;
    if (question?.kind === "direction") return gettext("Build up from 1, or down from 12?");
    if (question) return gettext("A stock card can still be played. End the turn?");
    if (!selected) return null;
    if (parsePlace(selected)) return gettext("Choose a build pile");
    return this.isPlayable(selected)
      ? gettext("Choose a build pile, or discard to end your turn")
      : gettext("Choose a discard pile to end your turn");
  }

  /**
   * As a move names it.
   * @param {string} source
   */
  #written(source) {
    return parsePlace(source) ? source : (this.codeOf(source) ?? "");
  }

  /**
   * The second half of a double tap does nothing. Enter, Enter may select and build, but no more.
   * @param {string} name
   */
  #bearsRepeating(name) {
    return isKeyPress() && (!this.selected || parsePlace(name)?.kind === "build");
  }

  /**
   * Whether a tap on a pile means "put it here". A discard pile is a source as well.
   * @param {string} source
   * @param {string} name
   */
  #isAimedAt(source, name) {
    const kind = parsePlace(name)?.kind;
    if (kind !== "discard") return kind === "build";
    const offersCard = isWithinReach(this.table, name) && this.codeOf(name) !== null;
    return this.isTarget(name) || (!parsePlace(source) && !offersCard);
  }

  /** @param {string} name */
  #pick(name) {
    const { table } = this;
    const place = parsePlace(name);
    const card = this.codeOf(name);
    const atOnce = prefers("oneTap") && !isKeyPress() && !isLongPress();
    const play = atOnce && onlyPlay(table, this.#written(name));
    if (table.view.turn !== table.seat) this.#refuse(name, gettext("Wait for your turn."));
    else if (table.legal.length === 0) this.#refuse(name, "");
    else if (place?.kind === "build" || !card) table.notify(gettext("Choose a card first."));
    else if (play) this.#send(play, name);
    else if (!place || this.isPlayable(name) || this.sending) this.select(name);
    else if (!isWithinReach(table, name)) this.#send(writeMove(name, "b0"), name);
    else this.#refuse(name, gettext("No build pile takes this %(card)s.", { card }));
  }

  /**
   * @param {string} source
   * @param {string} place
   */
  #askDirection(source, place) {
    const move = writeMove(this.#written(source), place);
    this.#ask("direction", place, source, [
      ["up", gettext("Up from 1"), `${move} up`],
      ["down", gettext("Down from 12"), `${move} down`],
    ]);
  }

  /**
   * @param {Question["kind"]} kind
   * @param {string} place
   * @param {string} source
   * @param {[name: string, label: string, move: string][]} choices
   */
  #ask(kind, place, source, choices) {
    /** @type {(name: string, label: string, act: () => unknown) => Answer} */
    const answer = (name, label, act) => ({ name, label, run: () => isSecondPress() || act() });
    const answers = [
      ...choices.map(([name, label, move]) => answer(name, label, () => this.#send(move, source))),
      answer("back", gettext("Go back"), () => this.cancel()),
    ];
    this.question = { kind, place, answers };
    this.table.notify("");
  }

  /**
   * @param {string} move
   * @param {string | null} source
   */
  async #send(move, source) {
    if (this.sending || this.table.legal.length === 0) return;
    this.sending = { move, source };
    this.#holding.leaving = source;
    this.select(null);
    const refusal = await this.table.move(move);
    this.sending = null;
    if (refusal && source) this.#shake(source);
    this.table.redraw();
  }

  /**
   * @param {string} source
   * @param {string} reason Empty where the status has said it already: paused, or offline.
   */
  #refuse(source, reason) {
    this.table.notify(reason);
    this.#shake(source);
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
