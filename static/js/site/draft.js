/** What you have typed into the chat and not yet sent. It outlasts a reload of the tab. */

/** @param {string[]} parts */
function joined(...parts) {
  return parts.filter(Boolean).join(" ");
}

export class Draft {
  text = "";
  /** An input method is at work in the field, which must then be left alone. */
  composing = false;
  /** The start of `text` that came back refused. */
  #returned = "";
  /** @type {string[]} Refused lines that wait for the composition to end. */
  #held = [];

  /** @param {string} key */
  constructor(key) {
    try {
      this.text = sessionStorage.getItem(key) ?? "";
      addEventListener("pagehide", () => sessionStorage.setItem(key, this.text));
    } catch {
      // Where the browser denies storage, a draft lasts as long as the page.
    }
  }

  /** Empty the field, and give what was in it. */
  take() {
    const text = this.text.trim();
    this.text = "";
    this.endComposition();
    return text;
  }

  /**
   * A refused line goes behind those refused before it, and ahead of anything typed since.
   * @param {string} line
   */
  giveBack(line) {
    if (this.composing) {
      this.#held.push(line);
      return;
    }
    const earlier = this.text.startsWith(this.#returned) ? this.#returned : "";
    this.#returned = joined(earlier, line);
    this.text = joined(this.#returned, this.text.slice(earlier.length).trimStart());
  }

  endComposition() {
    this.composing = false;
    for (const line of this.#held.splice(0)) this.giveBack(line);
  }
}
