/** What the static client keeps between visits: its server, and who it is on each. */

/** @typedef {{name: string, token: string}} Guest */

const SERVER = "arena.server";
const GUEST = "arena.guest ";

/** @type {Map<string, string | null>} Stands in for storage where the browser denies it. */
const unstored = new Map();

/** @param {string} key */
function recall(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value
 */
function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    unstored.set(key, value);
  }
}

/** @param {string} name */
const parameter = (name) => new URLSearchParams(location.search).get(name);

/** The operator's choice, in env.js. */
const defaultServer = () => String(/** @type {any} */ (window).ARENA_SERVER ?? "");

/** @param {{exported?: boolean}} page */
export function suggestedServer({ exported }) {
  return exported ? (parameter("server") ?? recall(SERVER) ?? defaultServer()) : "";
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
  keep(SERVER, typed === defaultServer() ? null : origin);
}

/**
 * @param {string} origin
 * @returns {Guest | null}
 */
export function guestAt(origin) {
  try {
    const guest = JSON.parse(recall(GUEST + origin) ?? "");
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
  keep(GUEST + origin, guest && JSON.stringify(guest));
}
