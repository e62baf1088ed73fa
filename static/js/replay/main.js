/** A finished match on the real table, fed from its stored steps in place of a socket. */

import { keepInAddress } from "replay/address.js";
import { DIALOGS } from "replay/dialogs.js";
import { listenForKeys } from "replay/keys.js";
import { Narrator } from "replay/narrator.js";
import { projector, transport } from "replay/show.js";
import { replayView, tableParts } from "replay/view.js";
import { land } from "site/flight.js";
import { Keyboard } from "site/keyboard.js";
import { Sound } from "site/sound.js";
import { page, start } from "site/start.js";

const { createBoard } = await import(`${page.game}/board.js`);

/** The sense that keeps the page in step with the projector. */
class Showing {
  #app;

  /** @param {import("site/app.js").App} app */
  constructor(app) {
    this.#app = app;
    projector.onChange = () => app.redraw();
    projector.beforeShow = (follows) => {
      // What waits to be dismissed would otherwise lie over all the moves that follow.
      if (follows) app.board.access.cancel();
      else this.#clearTable();
    };
    document.addEventListener("visibilitychange", () => document.hidden && transport.pause());
  }

  onState() {
    keepInAddress(() => projector.wanted);
  }

  beforeDraw() {
    if (this.#app.dialog && transport.isPlaying) transport.pause();
  }

  /** After a jump, nothing that a board remembers of the last move still holds. */
  #clearTable() {
    land();
    this.#app.moments.notify("");
    this.#app.board = createBoard();
  }
}

listenForKeys();
start({
  view: replayView,
  senses: [Showing, Keyboard, Narrator, Sound],
  openSocket: (listener) => projector.open(listener),
  dialogs: DIALOGS,
  tableParts,
});
