/** The way in from the server's own page, by its session. */

import { ask } from "arena/link/ask.js";
import { csrfToken } from "lobby/csrf.js";

/** @import { Door, LinkPage, Wish } from "arena/link/types.js" */

/** @implements {Door} */
export class SiteDoor {
  byToken = false;
  #page;
  #name;
  /** @type {{url: string, page: Partial<LinkPage>} | null} */
  #found = null;

  /**
   * @param {LinkPage} page
   * @param {Wish} wish
   */
  constructor(page, { name }) {
    this.#page = page;
    this.#name = name.trim();
    this.anyArena = !page.code || Boolean(page.byPlayNow);
  }

  async ticket() {
    await this.#identify();
    if (this.anyArena) this.#found = await post(this.#page.playNow);
    const { socket } = this.#found?.page ?? this.#page;
    return { url: new URL(socket ?? "", location.origin.replace(/^http/, "ws")) };
  }

  forgetPlayer() {
    // Someone with an account would rather log in again than become a guest.
    if (this.#page.player?.canRename) this.#page.player = null;
  }

  entered() {
    if (!this.#found) return;
    Object.assign(this.#page, this.#found.page, { byPlayNow: true });
    // The answer's own address may be under another of the server's names.
    const { pathname } = new URL(this.#found.url, location.href);
    history.replaceState(null, "", pathname + location.search);
  }

  async #identify() {
    const { player, identify } = this.#page;
    if (player && (!player.canRename || player.name === this.#name)) return;
    const known = await post(identify, new URLSearchParams({ name: this.#name }));
    this.#page.player = { canRename: true, ...known };
  }
}

/**
 * @param {string | undefined} path
 * @param {URLSearchParams} [body]
 */
function post(path = "", body = undefined) {
  return ask(path, { method: "POST", headers: { "X-CSRFToken": csrfToken() }, body });
}
