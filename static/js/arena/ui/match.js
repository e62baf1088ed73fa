/** The match as this page sees it: who you are, whom you follow, and its main moments. */

import { outcome } from "arena/ui/game-over.js";
import { EFFECT_WORDS } from "arena/ui/vitals.js";
import { gettext } from "site/i18n.js";
import { say } from "site/voice.js";

/** @import { ArenaEvent, Effect, View } from "arena/types.js" */
/** @import { Feed } from "arena/ui/feed.js" */

const GO_MS = 800;

export class Match {
  /** @type {View | null} */
  view = null;
  /** @type {number | null} Null for a watcher. */
  you = null;
  /** How often you have lost HP. Each time the screen flashes. */
  wounds = 0;
  /** Who struck you down, in a sentence. */
  epitaph = "";
  /** @type {number | null} */
  #chosen = null;
  #goUntil = 0;
  #feed;

  /** @param {Feed} feed */
  constructor(feed) {
    this.#feed = feed;
  }

  get me() {
    return this.#player(this.you);
  }

  /** Yourself, else the player whom a watcher chose, else the first. */
  get followed() {
    return this.me ?? this.#player(this.#chosen) ?? this.view?.players[0];
  }

  /** Play has only just begun. */
  get saysGo() {
    return this.view?.phase === "playing" && performance.now() < this.#goUntil;
  }

  /** @param {1 | -1} step */
  followNext(step) {
    const { view, followed } = this;
    if (!view || !followed) return;
    const { players } = view;
    this.#chosen = players.at((players.indexOf(followed) + step) % players.length)?.id ?? null;
  }

  /** @param {View} view */
  take(view) {
    const before = this.view?.phase;
    this.view = view;
    if (view.phase === before) return;
    if (view.phase === "lobby") say(gettext("Waiting for players"), "phase");
    if (view.phase === "countdown") say(gettext("Get ready"), "phase");
    if (view.phase === "game_over") say(outcome(view.standings, this.you), "phase");
    if (view.phase === "playing" && before === "countdown") {
      this.#goUntil = performance.now() + GO_MS;
      say(gettext("GO!"), "phase");
    }
  }

  /** @param {ArenaEvent[]} events */
  hear(events) {
    for (const event of events) {
      if (event.kind === "death") this.#mourn(event);
      if (this.you === null || event.player !== this.you) continue;
      if (event.kind === "hurt") this.wounds += 1;
      if (event.kind === "spawn") this.epitaph = "";
      if (event.kind === "orb") say(`${gettext("Score")} ${this.me?.score}`, "score");
      if (event.kind in EFFECT_WORDS) say(EFFECT_WORDS[/** @type {Effect} */ (event.kind)].name);
    }
  }

  /** @param {ArenaEvent} death */
  #mourn({ player, by }) {
    const [name, victor] = [player, by].map((id) => this.#player(id)?.name);
    if (!name) return;
    const text = victor
      ? gettext("%(victor)s defeated %(name)s", { victor, name })
      : gettext("An orc defeated %(name)s", { name });
    this.#feed.add({ text });
    if (player !== this.you) return;
    this.epitaph = victor ? gettext("%(victor)s got you.", { victor }) : gettext("An orc got you.");
  }

  /** @param {number | null} id */
  #player(id) {
    return this.view?.players.find((player) => player.id === id);
  }
}
