/** The static client's way in: from another site, as a guest with a token and no cookies. */

import { readCode, readServer } from "arena/link/addresses.js";
import { ask, Unreachable } from "arena/link/ask.js";
import { guestAt, rememberGuest, rememberServer } from "arena/link/memory.js";
import { waitForAnswer } from "arena/link/patience.js";
import { failureOf, UNAVAILABLE, UNLISTED } from "arena/link/refusals.js";
import { CLOSED } from "site/close-codes.js";

/** @import { Door, LinkPage, Wish } from "arena/link/types.js" */

/** A browser can set no header on a socket, and an address ends up in logs. */
const PROTOCOL = "game-night";
const TOKEN_PROTOCOL = "bearer.";

/** @implements {Door} */
export class GuestDoor {
  byToken = true;
  #page;
  #name;
  #origin;
  #code;
  #found = "";

  /**
   * @param {LinkPage} page
   * @param {Wish} wish
   */
  constructor(page, { name, server = "", code = "" }) {
    const typed = readServer(server);
    rememberServer(typed.origin, server);
    this.#page = page;
    this.#name = name.trim();
    this.#origin = typed.origin;
    this.#code = readCode(code.trim() || typed.code);
    this.anyArena = !this.#code;
  }

  async ticket() {
    const token = await this.#token();
    // A code is looked up first, since connecting to a card room would take a seat there.
    const { code } = await this.#ask(this.anyArena ? "arenas" : `arenas/${this.#code}`, {
      method: this.anyArena ? "POST" : "GET",
      headers: { Authorization: `Bearer ${token}` },
    });
    this.#found = code;
    return { url: this.#socketTo(code), protocols: [PROTOCOL, TOKEN_PROTOCOL + token] };
  }

  forgetPlayer() {
    rememberGuest(this.#origin, null);
  }

  entered() {
    const query = new URLSearchParams({ server: this.#origin, room: this.#found });
    const invite = new URL(`./?${query}`, location.href).href;
    Object.assign(this.#page, { code: this.#found, invite });
    // So that a reload, or a change of language, comes back to this arena.
    const here = new URL(location.href);
    for (const [name, value] of query) here.searchParams.set(name, value);
    history.replaceState(null, "", here);
  }

  async #token() {
    const name = this.#name;
    const known = guestAt(this.#origin);
    if (known?.name === name) return known.token;
    const { token } = await this.#ask("guests", { method: "POST", body: JSON.stringify({ name }) });
    rememberGuest(this.#origin, { name, token });
    return token;
  }

  /**
   * @param {string} route
   * @param {{method: string, headers?: Record<string, string>, body?: string}} request
   */
  async #ask(route, request) {
    const headers = { "Accept-Language": document.documentElement.lang, ...request.headers };
    const address = `${this.#origin}/api/v1/${route}`;
    try {
      return await ask(address, { ...request, headers, credentials: "omit" });
    } catch (failure) {
      throw failure instanceof Unreachable && (await this.#isUnlisted())
        ? failureOf(UNLISTED)
        : failure;
    }
  }

  /**
   * A request that CORS stops looks like one that nobody answered, but a socket is told why.
   * @returns {Promise<boolean>}
   */
  #isUnlisted() {
    return new Promise((resolve) => {
      const probe = new WebSocket(this.#socketTo("PROBE"), PROTOCOL);
      /** @param {number} [code] A busy page may miss it, but only our server picks the protocol. */
      const conclude = (code) => {
        stopWaiting();
        resolve(probe.protocol === PROTOCOL && code !== CLOSED.signedOut && code !== UNAVAILABLE);
        probe.close();
      };
      const stopWaiting = waitForAnswer(conclude);
      probe.onclose = ({ code }) => conclude(code);
    });
  }

  /** @param {string} code */
  #socketTo(code) {
    const url = new URL(`/ws/v1/rooms/${code}`, this.#origin.replace(/^http/, "ws"));
    url.searchParams.set("lang", document.documentElement.lang);
    return url;
  }
}
