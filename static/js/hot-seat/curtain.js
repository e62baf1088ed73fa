/** When the hand is shown, and when it is hidden again. The server holds it back in between. */

import { land } from "site/flight.js";
import { homeOfFocus, isInDialog, moveFocus } from "site/focus.js";
import { gettext } from "site/i18n.js";
import { hush, interrupt } from "site/voice.js";

/** @import { App } from "site/app.js" */
/** @import { Room, Table } from "site/types.js" */

/** Long enough to see your card land, and over before a round's results appear. */
const LAST_LOOK_MS = 800;
/** Longer than the gap in a double tap, or between a held key's repeats. */
const GUARD_MS = 500;
const OVERDUE_MS = 1200;
const RETRY_MS = 1000;

/** @param {Room} room With one person there is nobody to hide the cards from. */
export function hasCurtain({ seats }) {
  return seats.filter(({ bot }) => !bot).length > 1;
}

/** @param {string} name */
export function passText(name) {
  return gettext("Pass to %(name)s", { name });
}

/**
 * @param {string[]} before
 * @param {string[]} after
 */
function hasNewCard(before, after) {
  /** @type {(hand: string[], card: string) => number} */
  const copies = (hand, card) => hand.filter((held) => held === card).length;
  return after.some((card) => copies(after, card) > copies(before, card));
}

export class Curtain {
  /** Your turn is over, but the hand stays until you are done with it. */
  waitsForYou = false;
  /** The move that ended your turn gave you cards. */
  hasNews = false;
  /** What is under the finger has just changed, so taps are not taken yet. */
  isGuarded = false;
  /** The server has been asked to take the hand away. */
  isHiding = false;
  /** It hasn't answered, so nothing at all is drawn of the table. */
  isOverdue = false;

  #app;
  /** @type {number | null} */
  #seat = null;
  /** @type {number | null} */
  #turn = null;
  /** @type {string[]} */
  #hand = [];
  #wantsFocus = false;
  #hideTimer = 0;
  #guardTimer = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    // The Back button may bring this very page back, in anyone's hands.
    addEventListener("pagehide", () => {
      if (this.#seat === null) return;
      this.hide();
      this.#blank();
    });
  }

  /** @param {Table} table */
  onState(table) {
    const { room, state } = this.#app.client;
    if (!room || !state || !hasCurtain(room)) return;
    const { seat, seats, view } = table;
    const { turn } = state;
    const isNewSeat = seat !== this.#seat;
    if (isNewSeat) this.#changeHands();
    if (seat === null) {
      const isNew = isNewSeat || turn !== this.#turn;
      if (isNew && turn !== null && !seats[turn].bot) this.#call(seats[turn].name);
    } else if (!this.isHiding) {
      if (turn === seat) this.#stay();
      else if (!this.#hideTimer) this.#endTurn(hasNewCard(this.#hand, view.hand), state);
    }
    [this.#seat, this.#turn, this.#hand] = [seat, turn, view.hand];
  }

  afterDraw() {
    if (!this.#wantsFocus || isInDialog()) return;
    this.#wantsFocus = false;
    const button = /** @type {HTMLElement | null} */ (document.querySelector("[data-curtain]"));
    // The results of a round take the focus for themselves.
    if (this.#turn !== null) moveFocus(button ?? homeOfFocus());
  }

  /** @param {number} seat */
  show(seat) {
    this.#app.ask("show_hand", { seat });
  }

  async hide() {
    clearTimeout(this.#hideTimer);
    this.isHiding = true;
    this.#app.redraw();
    this.#hideTimer = window.setTimeout(() => this.#blank(), OVERDUE_MS);
    const refusal = await this.#app.client.ask("hide_hand");
    if (!refusal || !this.isHiding) return;
    this.#blank();
    clearTimeout(this.#hideTimer);
    this.#hideTimer = window.setTimeout(() => this.hide(), RETRY_MS);
  }

  /** Each early tap starts the wait again, so that no run of them gets through. */
  guard() {
    clearTimeout(this.#guardTimer);
    this.isGuarded = true;
    this.#guardTimer = window.setTimeout(() => {
      this.isGuarded = false;
      this.#app.redraw();
    }, GUARD_MS);
    this.#app.redraw();
  }

  /** @param {string} name */
  #call(name) {
    interrupt(passText(name));
    this.#turnToButton();
  }

  #turnToButton() {
    this.guard();
    this.#wantsFocus = true;
  }

  #stay() {
    clearTimeout(this.#hideTimer);
    this.#hideTimer = 0;
    this.waitsForYou = this.hasNews = false;
  }

  /**
   * You keep the hand to look at new cards, or for a move that is still open to you, such as a call.
   * @param {boolean} gotCards
   * @param {import("site/types.js").State} state
   */
  #endTurn(gotCards, { turn, legal }) {
    const waited = this.waitsForYou;
    this.hasNews ||= gotCards;
    this.waitsForYou = turn !== null && (this.hasNews || legal.length > 0);
    if (!this.waitsForYou) this.#hideTimer = window.setTimeout(() => this.hide(), LAST_LOOK_MS);
    else if (!waited) this.#turnToButton();
  }

  #changeHands() {
    this.#stay();
    this.isHiding = this.isOverdue = false;
    this.#forget();
    this.#turnToButton();
  }

  #blank() {
    this.isOverdue = true;
    // Speech goes on, and would name a card that is still selected.
    this.#app.board.access.cancel();
    this.#forget();
  }

  /** Whatever lies outside the board and may tell of a hand: cards in the air, speech, a refusal. */
  #forget() {
    land();
    hush();
    this.#app.moments.notify("");
  }
}
