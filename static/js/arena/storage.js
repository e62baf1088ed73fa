/** What the browser remembers for the arena. Where it denies storage, it remembers nothing. */

/** @param {() => Storage} storage Even naming it can throw. */
function keptIn(storage) {
  return {
    /** @param {string} key */
    get(key) {
      try {
        return storage().getItem(`arena-${key}`);
      } catch {
        return null;
      }
    },

    /**
     * @param {string} key
     * @param {string | null} value Null forgets it.
     */
    set(key, value) {
      try {
        if (value === null) storage().removeItem(`arena-${key}`);
        else storage().setItem(`arena-${key}`, value);
      } catch {
        // The choice still holds until the page is closed.
      }
    },
  };
}

export const browserMemory = keptIn(() => localStorage);
export const tabMemory = keptIn(() => sessionStorage);
