/** Does what nobody at a TV can: keeps the screen awake, and knocks again at a closed door. */

import { CLOSED } from "site/close-codes.js";

const KNOCK_MS = 20_000;

/** A lock lapses whenever the page is hidden, and plain http has none to give. */
async function stayAwake() {
  if (document.hidden) return;
  try {
    await navigator.wakeLock?.request("screen");
  } catch {
    // The device is saving power, and its own setting decides.
  }
}

/** Reloading while the server is down would leave the browser's error page up for good. */
async function knock() {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (answer?.ok || answer?.status === 404) location.reload();
}

export class Unattended {
  #client;
  #knockTimer = 0;

  /** @param {import("site/app.js").App} app */
  constructor({ client }) {
    this.#client = client;
    document.addEventListener("visibilitychange", stayAwake);
    stayAwake();
  }

  afterDraw() {
    const { closeCode } = this.#client;
    if (closeCode === null || closeCode === CLOSED.gone) return;
    this.#knockTimer ||= window.setInterval(knock, KNOCK_MS);
  }
}
