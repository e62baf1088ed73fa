/** The room page: it joins the client, the game's board and the views, and hands out events. */

import { render } from "lit-html";
import { RoomClient } from "site/client.js";
import { WIDE } from "site/css.js";
import { dropStaleDialog } from "site/dialogs.js";
import { Draft } from "site/draft.js";
import { syncDialog } from "site/modal.js";
import { Moments } from "site/moments.js";
import { reactionBubble } from "site/reactions.js";
import { statusLine } from "site/status.js";
import { untilNextTick } from "site/time.js";
import { takeSeat } from "site/watchers.js";

/** @import { Board, ChatLine, GameEvent, Notice, Page, Refusal, Sense, Table } from "site/types.js" */
/** @import { DialogName } from "site/dialogs.js" */

/**
 * What differs between the room's page, its TV view, the guided hand and a game on one device.
 * @typedef {object} Screen
 * @property {(app: App) => unknown} view
 * @property {(new (app: App) => Sense)[]} senses
 * @property {import("site/client.js").OpenSocket} openSocket
 * @property {import("site/dialogs.js").Dialogs} [dialogs] In place of the room's own.
 * @property {(app: App) => Partial<Table>} [tableParts] In place of what the room gives a board.
 */

/**
 * All that the chat, the invitation and the host's tools need, so the arena's page can show them.
 * @typedef {Pick<App, "page" | "client" | "draft" | "moments" | "unread" | "subject" | "reacting"
 *   | "ask" | "refuse" | "redraw" | "open" | "showReactions">} RoomApp
 */

const LAST_CARD_MS = 1200;

export class App {
  /** @type {DialogName | null} */
  dialog = null;
  /** @type {number | null} The player whom the dialog is about. */
  subject = null;
  /** @type {import("site/seat-pass.js").SeatPass | null} */
  pass = null;
  unread = 0;
  /** The tray of reactions is unfolded. */
  reacting = false;
  /** The round has just ended, and its last card is still on show. */
  celebrating = false;
  /** The round ended while this page was looking, so its results may arrive with a flourish. */
  sawRoundEnd = false;

  #root;
  #screen;
  #createBoard;
  /** @type {number | null} The seat that the board was made for. */
  #boardSeat = null;
  #senses;
  #drawQueued = false;
  #wasOver = false;
  #reloading = false;
  #tickTimer = 0;
  /** @type {Map<string, Promise<Refusal | null>>} */
  #asking = new Map();

  /**
   * @param {HTMLElement} root
   * @param {Page} page
   * @param {() => Board} createBoard
   * @param {Screen} screen
   */
  constructor(root, page, createBoard, screen) {
    this.#root = root;
    this.#screen = screen;
    this.#createBoard = createBoard;
    this.page = page;
    this.board = createBoard();
    this.dialogs = screen.dialogs ?? {};
    this.draft = new Draft(`chat-draft:${page.code}${page.query}`);
    this.moments = new Moments(() => this.redraw());
    this.client = new RoomClient(screen.openSocket, {
      onState: (events) => this.#handOut(events),
      onChat: (line) => this.#heard(line),
      onReaction: (reaction) => this.#reacted(reaction),
      onChange: () => this.#changed(),
    });
    this.#senses = screen.senses.map((Kind) => new Kind(this));
    WIDE.addEventListener("change", () => this.redraw());
    this.redraw();
  }

  get wide() {
    return WIDE.matches;
  }

  /** @returns {Table | null} Null until a match has been dealt. */
  get table() {
    const { room, state, clock, connected } = this.client;
    if (!room || !state) return null;
    return {
      seat: room.seat,
      seats: room.seats,
      rules: room.rules,
      view: state.view,
      legal: connected ? state.legal : [],
      clock,
      paused: room.paused_by !== null,
      flashesAt: (seat) => this.moments.flashesAt(seat),
      flash: (seat, kind, content) => this.moments.flash({ seat, kind, content }),
      move: (move) => this.ask("move", { match: state.match, version: state.version, move }),
      notify: (text) => this.refuse(text),
      status: (prompt, yourTurn) => statusLine(this, prompt, yourTurn),
      watching: () => takeSeat(this, room),
      redraw: () => this.redraw(),
      ...this.#screen.tableParts?.(this),
    };
  }

  /**
   * @template {Sense} Kind
   * @param {new (app: App) => Kind} Kind One of the screen's senses.
   */
  sense(Kind) {
    return /** @type {Kind} */ (this.#senses.find((sense) => sense instanceof Kind));
  }

  /**
   * Send a request, and show the reason if it is refused. A second tap while the first is still
   * unanswered sends nothing.
   * @param {string} type
   * @param {Record<string, unknown>} [fields]
   */
  async ask(type, fields) {
    const key = JSON.stringify([type, fields]);
    const answer = this.#asking.get(key) ?? this.client.ask(type, fields);
    this.#asking.set(key, answer);
    const refusal = await answer;
    this.#asking.delete(key);
    if (refusal) this.refuse(refusal.message);
    return refusal;
  }

  /** @param {string} reason Why what was just tried can't be done. Empty to take it down. */
  refuse(reason) {
    this.moments.notify(reason);
    if (reason) for (const sense of this.#senses) sense.onRefusal?.(reason);
  }

  /**
   * @param {DialogName | null} dialog
   * @param {number | null} [subject]
   */
  open(dialog, subject = null) {
    this.dialog = dialog;
    this.subject = subject;
    if (dialog !== "pass") this.pass = null;
    if (dialog === "chat") this.unread = 0;
    this.moments.notify("");
  }

  /** @param {boolean} shown */
  showReactions(shown) {
    this.reacting = shown;
    this.redraw();
  }

  /** @param {{seat?: number}} [choice] A bot's seat, in place of a free one or the queue. */
  async sit(choice) {
    const refusal = await this.ask("sit", choice);
    if (!refusal) this.client.comeBackToWatch(false);
    return refusal;
  }

  async leaveQueue() {
    if (!(await this.ask("leave"))) this.client.comeBackToWatch(true);
  }

  async leave() {
    await this.client.ask("leave");
    location.assign(this.page.home);
  }

  /** Draw once, however many changes come before the current task ends. */
  redraw() {
    if (this.#drawQueued) return;
    this.#drawQueued = true;
    queueMicrotask(() => {
      this.#drawQueued = false;
      if (!this.#reloading) this.#draw();
    });
  }

  #draw() {
    const focused = document.activeElement;
    dropStaleDialog(this);
    for (const sense of this.#senses) sense.beforeDraw?.();
    render(this.#screen.view(this), this.#root);
    // An element that a list has reordered loses the focus.
    const isLost = focused !== document.activeElement && focused?.isConnected;
    if (isLost && focused instanceof HTMLElement) focused.focus();
    syncDialog(this);
    for (const sense of this.#senses) sense.afterDraw?.();
    this.#drawAgainAtNextTick();
  }

  #drawAgainAtNextTick() {
    const { room, state, slowedUntil } = this.client;
    const wait = untilNextTick([
      ...(room?.seats.map((seat) => seat.away_until) ?? []),
      room?.bot_offer?.at ?? null,
      state?.stalls_at ?? null,
      state?.ends_at ?? null,
      this.pass?.expires ?? null,
      slowedUntil,
    ]);
    clearTimeout(this.#tickTimer);
    if (wait !== null) this.#tickTimer = window.setTimeout(() => this.redraw(), wait);
  }

  #changed() {
    const { room } = this.client;
    // Another game needs its own board and style sheet.
    if (room && room.game !== this.page.game && !this.#reloading) {
      this.#reloading = true;
      location.reload();
    }
    this.redraw();
  }

  /**
   * The one place where what just happened reaches the rest of the page.
   * @param {GameEvent[]} events
   */
  #handOut(events) {
    const { table } = this;
    if (!table || this.#reloading) return;
    if (events.length > 0) this.moments.notify("");
    // Nothing that one seat had chosen or been shown carries over to another.
    if (table.seat !== this.#boardSeat) this.board = this.#createBoard();
    this.#boardSeat = table.seat;
    this.board.update(table, events);
    for (const sense of this.#senses) sense.onState?.(table, events);
    const isOver = this.board.result(table) !== null;
    if (isOver && !this.#wasOver && events.length > 0) this.#celebrate();
    this.sawRoundEnd &&= isOver;
    this.#wasOver = isOver;
  }

  #celebrate() {
    this.celebrating = true;
    this.sawRoundEnd = true;
    setTimeout(() => {
      this.celebrating = false;
      this.redraw();
    }, LAST_CARD_MS);
  }

  /** @param {ChatLine | Notice} line */
  #heard(line) {
    for (const sense of this.#senses) sense.onChat?.(line);
    if (line.type === "notice") {
      this.moments.announce(line.text);
      return;
    }
    const { seat, text } = line;
    if (!this.wide && this.dialog !== "chat") this.unread += 1;
    if (seat !== null) this.moments.flash({ seat, kind: "bubble", content: text });
  }

  /** @param {import("site/types.js").Reaction} reaction */
  #reacted(reaction) {
    const { room } = this.client;
    if (room) this.moments.flash(reactionBubble(room, reaction));
    for (const sense of this.#senses) sense.onReaction?.(reaction);
  }
}
