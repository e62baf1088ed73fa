/** The room page: it joins the client, the game's board and the views, and hands out events. */

import { render } from "lit-html";
import { RoomClient } from "site/client.js";
import { syncDialog } from "site/dialogs.js";
import { Moments } from "site/moments.js";
import { shell } from "site/shell.js";
import { statusLine } from "site/status.js";
import { takeSeat } from "site/watchers.js";

/** @import { Board, ChatLine, GameEvent, Page, Table } from "site/types.js" */
/** @import { DialogName } from "site/dialogs.js" */

/** Where the log and the chat fit beside the table. The style sheets use the same query. */
const WIDE = matchMedia("(min-width: 1000px) and (min-height: 600px)");
const LAST_CARD_MS = 1200;

export class App {
  /** @type {DialogName | null} */
  dialog = null;
  unread = 0;
  draft = "";
  /** The round has just ended, and its last card is still on show. */
  celebrating = false;

  #root;
  #drawQueued = false;
  #wasOver = false;

  /**
   * @param {HTMLElement} root
   * @param {Page} page
   * @param {Board} board
   */
  constructor(root, page, board) {
    this.#root = root;
    this.page = page;
    this.board = board;
    this.moments = new Moments(() => this.redraw());
    this.client = new RoomClient(page.socket, {
      onState: (events) => this.#handOut(events),
      onChat: (line) => this.#heard(line),
      onChange: () => this.redraw(),
    });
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
      flashesAt: (seat) => this.moments.flashesAt(seat),
      flash: (seat, kind, content) => this.moments.flash({ seat, kind, content }),
      move: (move) => this.ask("move", { version: state.version, move }),
      notify: (text) => this.moments.notify(text),
      status: (prompt, yourTurn) => statusLine(this, prompt, yourTurn),
      watching: () => takeSeat(this, room),
      redraw: () => this.redraw(),
    };
  }

  /**
   * Send a request, and show the reason if it is refused.
   * @param {string} type
   * @param {Record<string, unknown>} [fields]
   */
  async ask(type, fields) {
    const refusal = await this.client.ask(type, fields);
    if (refusal) this.moments.notify(refusal.message);
    return refusal;
  }

  /** @param {DialogName | null} dialog */
  open(dialog) {
    this.dialog = dialog;
    if (dialog === "chat") this.unread = 0;
    this.moments.notify("");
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
      render(shell(this), this.#root);
      syncDialog(this);
    });
  }

  /**
   * The one place where what just happened reaches the rest of the page.
   * @param {GameEvent[]} events
   */
  #handOut(events) {
    const { table } = this;
    if (!table) return;
    if (events.length > 0) this.moments.notify("");
    this.board.update(table, events);
    const isOver = this.board.result(table) !== null;
    if (isOver && !this.#wasOver && events.length > 0) this.#celebrate();
    this.#wasOver = isOver;
  }

  #celebrate() {
    this.celebrating = true;
    setTimeout(() => {
      this.celebrating = false;
      this.redraw();
    }, LAST_CARD_MS);
  }

  /** @param {ChatLine} line */
  #heard({ seat, text }) {
    if (!this.wide && this.dialog !== "chat") this.unread += 1;
    if (seat !== null) this.moments.flash({ seat, kind: "bubble", content: text });
  }
}
