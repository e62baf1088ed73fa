/** What a screen reader says. Unlike a room's speech, it never calls anyone to play. */

import { projector, transport } from "replay/show.js";
import { earlyEnding, position, viewpointName } from "replay/words.js";
import { sentences } from "site/log.js";
import { keepAudible, say } from "site/voice.js";

/** @import { App } from "site/app.js" */
/** @import { GameEvent, Table } from "site/types.js" */

/** Any faster, and speech would fall ever further behind the table. */
const FASTEST_SPOKEN = 1;

export class Narrator {
  #app;
  #viewpoint = "";

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * @param {Table} table
   * @param {GameEvent[]} actedOut Empty after a jump.
   */
  onState(table, actedOut) {
    const { at, viewpoint } = projector.wanted;
    const isNewViewpoint = viewpoint !== this.#viewpoint;
    this.#viewpoint = viewpoint;
    if (transport.isPlaying && transport.speed > FASTEST_SPOKEN) return;
    const { access } = this.#app.board;
    const parts = [
      isNewViewpoint ? viewpointName(viewpoint) : "",
      actedOut.length > 0 ? "" : position(at),
      ...projector.events.flatMap(
        (event) => access.describe(table, event) ?? sentences(this.#app, [event]),
      ),
      earlyEnding(),
    ];
    say(parts.filter(Boolean).join("\n"), "step");
  }

  /** @param {string} text */
  onRefusal(text) {
    say(text, "refusal");
  }

  afterDraw() {
    keepAudible();
  }
}
