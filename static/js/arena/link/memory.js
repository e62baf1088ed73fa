/** What the static client keeps between visits: its server, and who it is on each. */

import { browserMemory } from "arena/storage.js";

/** @typedef {{name: string, token: string}} Guest */

const SERVER = "server";
const GUEST = "guest ";

/** @param {string} name */
const parameter = (name) => new URLSearchParams(location.search).get(name);

/** The operator's choice, in env.js. */
const defaultServer = () => String(/** @type {any} */ (window).ARENA_SERVER ?? "");

/** @param {{exported?: boolean}} page */
export function suggestedServer({ exported }) {
  return exported ? (parameter("server") ?? browserMemory.get(SERVER) ?? defaultServer()) : "";
}

/** @param {{exported?: boolean}} page */
export function suggestedCode({ exported }) {
  return exported ? (parameter("room") ?? "") : "";
}

/**
 * The default is not kept, so that the operator can change it.
 * @param {string} origin
 * @param {string} typed
 */
export function rememberServer(origin, typed) {
  browserMemory.set(SERVER, typed === defaultServer() ? null : origin);
}

/**
 * @param {string} origin
 * @returns {Guest | null}
 */
export function guestAt(origin) {
  try {
    const guest = JSON.parse(browserMemory.get(GUEST + origin) ?? "");
    return /^[\w-]+$/.test(guest.token) ? guest : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} origin
 * @param {Guest | null} guest
 */
export function rememberGuest(origin, guest) {
  browserMemory.set(GUEST + origin, guest && JSON.stringify(guest));
}
