/** A set whose members each leave after a time. */

/** @template Member */
export class FadingSet {
  /** @type {Map<Member, number>} */
  #timers = new Map();
  #onChange;

  /** @param {() => void} onChange Called when a member is added, and when its time is up. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {Member} member */
  has(member) {
    return this.#timers.has(member);
  }

  /**
   * @param {Member} member
   * @param {number} ms Counted afresh, if it is there already.
   */
  add(member, ms) {
    this.delete(member);
    const fade = () => {
      this.delete(member);
      this.#onChange();
    };
    this.#timers.set(member, window.setTimeout(fade, ms));
    this.#onChange();
  }

  /** @param {Member} member */
  delete(member) {
    clearTimeout(this.#timers.get(member));
    this.#timers.delete(member);
  }
}
