/** The keyboard, by the keys' places, so that any layout or input method plays alike. */

/** @typedef {"up" | "down" | "left" | "right" | import("arena/input/controls.js").Action} Meaning */

/** @type {Record<string, Meaning | undefined>} */
const MEANINGS = {
  KeyW: "up",
  ArrowUp: "up",
  KeyS: "down",
  ArrowDown: "down",
  KeyA: "left",
  ArrowLeft: "left",
  KeyD: "right",
  ArrowRight: "right",
  KeyJ: "melee",
  KeyK: "skill",
  KeyL: "block",
};

/** @type {Record<string, string | undefined>} What keeps a key for itself while it has the focus. */
const OWNERS = {
  Enter: "button, a",
  Space: "button",
  ArrowUp: ".standings",
  ArrowDown: ".standings",
};

/** @param {KeyboardEvent} event */
function isForSomethingElse({ code, target, ctrlKey, metaKey, altKey, defaultPrevented }) {
  if (ctrlKey || metaKey || altKey || defaultPrevented) return true;
  const owner = OWNERS[code];
  return Boolean(owner && target instanceof Element && target.closest(owner));
}

export class Keys {
  /** @type {Set<string>} */
  #down = new Set();

  /**
   * @param {() => boolean} isListening False in the join form and in dialogs, where people type.
   * @param {(pressed?: Meaning) => void} onChange
   * @param {Record<string, (() => void) | undefined>} shortcuts By key code.
   */
  constructor(isListening, onChange, shortcuts) {
    addEventListener("keydown", (event) => {
      const { code } = event;
      if (!(MEANINGS[code] || shortcuts[code])) return;
      if (!isListening() || isForSomethingElse(event)) return;
      event.preventDefault();
      if (!event.repeat) shortcuts[code]?.();
      if (!MEANINGS[code] || this.#down.has(code)) return;
      this.#down.add(code);
      onChange(MEANINGS[code]);
    });
    addEventListener("keyup", ({ code, key }) => {
      // A Mac reports no key going up while Command is down.
      if (key === "Meta") this.clear();
      if (this.#down.delete(code) || key === "Meta") onChange();
    });
  }

  get move() {
    /** @type {(less: Meaning, more: Meaning) => number} */
    const axis = (less, more) => Number(this.isHeld(more)) - Number(this.isHeld(less));
    const [x, z] = [axis("left", "right"), axis("up", "down")];
    const scale = x && z ? Math.SQRT1_2 : 1;
    return { x: x * scale, z: z * scale };
  }

  /** @param {Meaning} meaning */
  isHeld(meaning) {
    return [...this.#down].some((code) => MEANINGS[code] === meaning);
  }

  clear() {
    this.#down.clear();
  }
}
