/** A fixed number of short-lived things. When all are in use, the oldest is used again. */

/** @template {{age: number, life: number}} T Both in seconds. */
export class Pool {
  #next = 0;

  /**
   * @param {number} size
   * @param {() => T} make
   */
  constructor(size, make) {
    this.items = Array.from({ length: size }, make);
  }

  /** @param {number} life */
  take(life) {
    const item = this.items[this.#next];
    this.#next = (this.#next + 1) % this.items.length;
    item.age = 0;
    item.life = life;
    return item;
  }

  /** @param {number} seconds */
  age(seconds) {
    for (const item of this.items) item.age += seconds;
  }

  clear() {
    for (const item of this.items) item.life = 0;
  }
}

/** @param {{age: number, life: number}} item */
export function isAlive(item) {
  return item.age < item.life;
}
