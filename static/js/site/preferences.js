/** Switches that this browser remembers. */

/** @typedef {"oneTap" | "muted" | "noShortcuts"} Preference */

/** @type {Map<Preference, boolean>} Stands in for storage where the browser denies it. */
const chosen = new Map();

/** @param {Preference} name */
export function prefers(name) {
  try {
    return chosen.get(name) ?? localStorage.getItem(name) === "on";
  } catch {
    return false;
  }
}

/**
 * @param {Preference} name
 * @param {boolean} on
 */
export function setPreference(name, on) {
  chosen.set(name, on);
  try {
    localStorage.setItem(name, on ? "on" : "off");
  } catch {
    // The choice still holds until the page is closed.
  }
}
