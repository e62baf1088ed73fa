/** A match's steps from each viewpoint, fetched a chunk at a time. */

import { request } from "replay/request.js";

/** @import { Place, Step } from "replay/types.js" */

const CHUNK = 200;
/** The oldest are let go, or a long match seen from ten seats would fill a phone's memory. */
const MOST_CHUNKS = 60;

/** @param {Place} place */
function chunkOf({ at, viewpoint }) {
  return `${viewpoint} ${Math.floor(at / CHUNK)}`;
}

export class Reel {
  #address;
  /** @type {Map<string, Step[]>} */
  #chunks = new Map();
  /** @type {Map<string, Promise<void>>} */
  #loading = new Map();

  /** @param {string} address */
  constructor(address) {
    this.#address = address;
  }

  /**
   * Undefined until it has been loaded.
   * @param {Place} place
   */
  step(place) {
    return this.#chunks.get(chunkOf(place))?.[place.at % CHUNK];
  }

  /** @param {Place} place */
  async load(place) {
    const chunk = chunkOf(place);
    if (this.#chunks.has(chunk)) return;
    if (!this.#loading.has(chunk)) this.#loading.set(chunk, this.#fetch(place));
    await this.#loading.get(chunk)?.finally(() => this.#loading.delete(chunk));
  }

  /** @param {Place} place */
  async #fetch(place) {
    const address = new URL(this.#address, location.href);
    address.searchParams.set("view", place.viewpoint);
    address.searchParams.set("first", String(place.at - (place.at % CHUNK)));
    address.searchParams.set("count", String(CHUNK));
    this.#chunks.set(chunkOf(place), (await request(address)).steps);
    const [oldest] = this.#chunks.keys();
    if (this.#chunks.size > MOST_CHUNKS) this.#chunks.delete(oldest);
  }
}
