/** The way into an arena: what the join form holds, and what came of sending it. */

import { heroNamed } from "arena/engine/constants.js";
import { JoinRefused, suggestedCode, suggestedServer } from "arena/link/join.js";
import { browserMemory, tabMemory } from "arena/storage.js";
import { BOOT_ERROR } from "arena/ui/stage.js";
import { gettext } from "site/i18n.js";

/** @import { Hero } from "arena/types.js" */
/** @import { ArenaApp } from "arena/ui/app.js" */

export class Entrance {
  joining = false;
  /** @type {{message: string, field?: string} | null} */
  refusal = null;
  #app;
  /** A class was picked on the form, and is not just the remembered one. */
  #hasPicked = false;

  /** @param {ArenaApp} app */
  constructor(app) {
    const { page } = app;
    this.#app = app;
    this.name = page.player?.name ?? browserMemory.get("name") ?? "";
    this.hero = heroNamed(page.constants, browserMemory.get("hero"));
    this.server = suggestedServer(page);
    this.code = suggestedCode(page);
  }

  get cameToWatch() {
    return new URLSearchParams(location.search).get("watch") === "1";
  }

  /** @param {Hero} hero */
  choose(hero) {
    this.hero = hero;
    this.#hasPicked = this.#app.link === null;
    if (this.#hasPicked) this.rememberHero();
    this.#app.redraw();
  }

  /** A tab that was in this arena before it was reloaded skips the form. */
  resume() {
    const { page } = this.#app;
    const code = page.exported ? this.code : page.code;
    const isKnown = page.exported || page.player;
    if (code && isKnown && code === tabMemory.get("room")) this.enter(this.cameToWatch);
  }

  /** @param {Hero} hero Yours in the arena. A seat that was still held has kept its old class. */
  arrivedAs(hero) {
    if (this.#hasPicked && hero !== this.hero) this.#app.sit(this.hero);
    this.#hasPicked = false;
  }

  rememberHero() {
    browserMemory.set("hero", this.hero);
  }

  rememberRoom() {
    tabMemory.set("room", this.#app.page.code);
  }

  forgetRoom() {
    tabMemory.set("room", null);
  }

  /** @param {boolean} watch */
  async enter(watch) {
    if (this.joining) return;
    const name = this.name.trim();
    this.refusal = name ? null : { message: gettext("Enter your name first."), field: "name" };
    this.joining = true;
    this.#app.redraw();
    try {
      if (name && (await this.#app.stage.ready)) await this.#join(name, watch);
    } catch (error) {
      this.forgetRoom();
      this.refusal = this.#explain(error);
    }
    this.joining = false;
    this.#app.redraw();
    document.getElementById(`join-${this.refusal?.field}`)?.focus();
  }

  /**
   * @param {string} name
   * @param {boolean} watch
   */
  async #join(name, watch) {
    const { hero, server, code } = this;
    await this.#app.join({ name, hero, watch, server, code });
    browserMemory.set("name", name);
  }

  /** @param {unknown} error */
  #explain(error) {
    if (error instanceof JoinRefused) return error;
    console.error(error);
    return { message: BOOT_ERROR };
  }
}
