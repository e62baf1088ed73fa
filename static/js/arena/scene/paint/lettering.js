/** One texture with every name, digit and word that is shown in the world. */

import { CanvasTexture, LinearFilter } from "three";

/** @typedef {{x: number, y: number, width: number, height: number}} Cell In texture pixels. */
/** @typedef {{cells: Cell[], advance: number}} Digits 0 to 9, then plus and minus. */

export const SHEET = { width: 1024, height: 512 };
/** Letters are painted at twice their size in CSS pixels, the most that is ever drawn. */
export const DENSITY = 2;
const OUTLINE = "#1d1b33";
const NAME = { size: 28, width: 256, height: 48, slots: 16, columns: 4 };
const WORD = { size: 44, y: 340, width: 512, height: 72 };
const LETTERS = globalThis.Intl.Segmenter && new Intl.Segmenter();

/** @param {number} size */
const font = (size) => `900 ${size}px Nunito, system-ui, sans-serif`;

export class Lettering {
  #canvas = Object.assign(document.createElement("canvas"), SHEET);
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  /** @type {Map<Cell, {text: string, size: number}>} */
  written = new Map();
  #freeSlots = Array.from({ length: NAME.slots }, (_, slot) => ({
    x: (slot % NAME.columns) * NAME.width,
    y: Math.floor(slot / NAME.columns) * NAME.height,
    width: NAME.width,
    height: NAME.height,
  }));
  texture = Object.assign(new CanvasTexture(this.#canvas), {
    flipY: false,
    premultiplyAlpha: true,
    generateMipmaps: false,
    minFilter: LinearFilter,
  });
  smallDigits = this.#digits(22, 200);
  largeDigits = this.#digits(56, 244);

  constructor() {
    const rewrite = () => {
      for (const [cell, { text, size }] of this.written) this.#write(cell, text, size);
    };
    this.#canvas.addEventListener("contextrestored", rewrite);
    // Without the font, what the system's own has written stays.
    document.fonts.load(font(NAME.size)).then(rewrite, () => {});
  }

  /**
   * A cell with this name in it, until it is released.
   * @param {string} name
   */
  name(name) {
    const cell = this.#freeSlots.pop();
    return cell ? this.#write(cell, name, NAME.size) : null;
  }

  /**
   * How wide a name shows, in CSS pixels.
   * @param {string} name
   */
  widthOf(name) {
    this.#pen.font = font(NAME.size);
    return Math.min(this.#pen.measureText(name).width, NAME.width) / DENSITY;
  }

  /** @param {Cell} cell */
  release(cell) {
    this.written.delete(cell);
    this.#freeSlots.push(cell);
  }

  /**
   * There is room for one.
   * @param {string} text
   */
  word(text) {
    return this.#write(
      { x: 0, y: WORD.y, width: WORD.width, height: WORD.height },
      text,
      WORD.size,
    );
  }

  /**
   * @param {number} size
   * @param {number} y
   * @returns {Digits}
   */
  #digits(size, y) {
    const side = 2 * Math.round(size * 0.7);
    const cells = [..."0123456789+−"].map((digit, index) =>
      this.#write({ x: index * side, y, width: side, height: side }, digit, size),
    );
    return { cells, advance: size * 0.64 };
  }

  /**
   * White with a dark outline, so that it takes any tint and reads on any ground.
   * @param {Cell} cell
   * @param {string} text
   * @param {number} size
   */
  #write(cell, text, size) {
    const pen = this.#pen;
    const { x, y, width, height } = cell;
    this.written.set(cell, { text, size });
    pen.save();
    pen.beginPath();
    // Stacked accents must not reach the next cell.
    pen.rect(x + 1, y + 1, width - 2, height - 2);
    pen.clip();
    pen.clearRect(x, y, width, height);
    pen.font = font(size);
    pen.textAlign = "center";
    pen.lineJoin = "round";
    pen.lineWidth = 3 + size * 0.12;
    pen.strokeStyle = OUTLINE;
    pen.fillStyle = "white";
    const room = width - pen.lineWidth - 4;
    const fitted = this.#shortened(text, room * 1.15);
    const [middle, baseline] = [x + width / 2, y + Math.round(height / 2 + size * 0.35)];
    pen.strokeText(fitted, middle, baseline, room);
    pen.fillText(fitted, middle, baseline, room);
    pen.restore();
    this.texture.needsUpdate = true;
    return cell;
  }

  /**
   * @param {string} text
   * @param {number} room
   */
  #shortened(text, room) {
    const letters = LETTERS ? Array.from(LETTERS.segment(text), (part) => part.segment) : [...text];
    let fitted = text;
    while (letters.length > 1 && this.#pen.measureText(fitted).width > room) {
      letters.pop();
      fitted = `${letters.join("").trimEnd()}…`;
    }
    return fitted;
  }
}
