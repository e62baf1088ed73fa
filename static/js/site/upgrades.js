/** A page that stays open through an upgrade loads itself again, so that old scripts never play on. */

/** @import { RoomApp } from "site/app.js" */

export class Upgrades {
  #client;
  #hasBeenConnected = false;
  #mayBeOld = false;

  /** @param {RoomApp} app */
  constructor({ client }) {
    this.#client = client;
  }

  afterDraw() {
    const { connected, offline } = this.#client;
    if (connected && this.#mayBeOld) this.#check();
    this.#hasBeenConnected ||= connected;
    this.#mayBeOld = !connected && (this.#hasBeenConnected || offline);
  }

  async #check() {
    const { content, dataset } = /** @type {HTMLMetaElement} */ (
      document.querySelector("meta[name=release]")
    );
    try {
      const answer = await fetch(dataset.current ?? "");
      if (answer.ok && (await answer.text()) !== content) location.reload();
    } catch {
      // The server has gone again, and this is asked anew when it is back.
    }
  }
}
