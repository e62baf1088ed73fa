/** Decides what a screen reader says, and how urgently. */

import { awayText, pausedText, restingText } from "site/holdups.js";
import { gettext } from "site/i18n.js";
import { sentences } from "site/log.js";
import { lastMinuteText } from "site/match-clock.js";
import { reactionNames } from "site/reactions.js";
import { interrupt, keepAudible, say } from "site/voice.js";

/** @import { App } from "site/app.js" */
/** @import { ChatLine, GameEvent, Notice, Reaction, Table } from "site/types.js" */

const WARNING_MS = 5000;

/** Says each fact once when it starts to hold, and again only if it has stopped in between. */
class Facts {
  /** @type {Set<unknown>} */
  #known = new Set();
  #speak;

  /** @param {(text: string) => void} speak */
  constructor(speak) {
    this.#speak = speak;
  }

  /** @param {(string | [key: unknown, text: string])[]} facts A key, where the words keep changing. */
  update(facts) {
    const holding = new Map(facts.map((fact) => (Array.isArray(fact) ? fact : [fact, fact])));
    for (const [key, text] of holding) if (text && !this.#known.has(key)) this.#speak(text);
    this.#known = new Set([...holding.keys()].filter((key) => holding.get(key)));
  }
}

export class Speech {
  #app;
  #alerts = new Facts(interrupt);
  #hints = new Facts(say);
  #wasOffline = false;
  #wasPaused = false;
  #warningTimer = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    keepAudible();
  }

  /**
   * @param {Table} table
   * @param {GameEvent[]} events
   */
  onState(table, events) {
    const { access } = this.#app.board;
    const spoken = events.flatMap(
      (event) => access.describe(table, event) ?? sentences(this.#app, [event]),
    );
    say(spoken.join(" "));
    this.#planWarning(table);
  }

  /** @param {ChatLine | Notice} line */
  onChat(line) {
    if (line.type === "notice") say(line.text);
    else say(gettext("%(name)s says: %(text)s", { name: line.name, text: line.text }));
  }

  /** @param {Reaction} sent */
  onReaction({ name, reaction }) {
    say(gettext("%(name)s reacts: %(reaction)s", { name, reaction: reactionNames()[reaction] }));
  }

  /** @param {string} text */
  onRefusal(text) {
    say(text, "refusal");
  }

  afterDraw() {
    keepAudible();
    const { table, board, client } = this.#app;
    const { room, closeCode } = client;
    const offline = client.offline && closeCode === null;
    // A gap too short to mention must not have everything said again after it.
    if (!client.connected && !offline && closeCode === null) return;
    if (this.#wasOffline && client.connected) say(gettext("Connected again."));
    this.#wasOffline = offline;
    const paused = room ? pausedText(room) : "";
    if (this.#wasPaused && !paused && room?.status === "playing") say(gettext("Play has resumed."));
    this.#wasPaused = paused !== "";

    const resting = room ? restingText(room) : "";
    const playing = table && !resting && closeCode === null;
    this.#alerts.update([
      offline ? gettext("Connection lost. Reconnecting…") : "",
      ...(playing ? board.access.alerts(table) : []),
    ]);
    this.#hints.update([
      paused,
      resting,
      lastMinuteText(client.state),
      ...(room?.seats ?? []).map(
        (seat, at) => /** @type {[number, string]} */ ([at, awayText(seat)]),
      ),
      ...(playing ? board.access.hints(table) : []),
    ]);
  }

  /** @param {Table} table */
  #planWarning({ clock, seat }) {
    clearTimeout(this.#warningTimer);
    const { client } = this.#app;
    const isYours = seat !== null && client.state?.turn === seat;
    if (!isYours || !clock || clock.frozen || clock.left < WARNING_MS) return;
    const warn = () => client.connected && interrupt(gettext("5 seconds left."));
    this.#warningTimer = window.setTimeout(warn, clock.left - WARNING_MS);
  }
}
