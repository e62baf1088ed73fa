/** Finds the nametags that would lie over one another on the screen. */

import { Vector3 } from "three";

/** @import { Camera, Vector2 } from "three" */

/** From the foot of the bar to the top of the name, in CSS pixels. */
const TAG_HEIGHT = 30;

const spot = new Vector3();

export class Crowding {
  /** @type {{x: number, y: number, width: number}[]} */
  #claimed = [];
  #camera;
  #screen;

  /**
   * @param {Camera} camera
   * @param {Vector2} screen Its size, in CSS pixels.
   */
  constructor(camera, screen) {
    camera.updateMatrixWorld();
    this.#camera = camera;
    this.#screen = screen;
  }

  /**
   * Takes the room for a tag, unless an earlier one has some of it.
   * @param {Vector3} pin
   * @param {number} width
   * @param {number} scale
   */
  claim(pin, width, scale) {
    spot.copy(pin).project(this.#camera);
    const [x, y] = [(spot.x * this.#screen.x) / 2, (spot.y * this.#screen.y) / 2];
    const isFree = this.#claimed.every(
      (other) =>
        Math.abs(other.x - x) > (other.width + width * scale) / 2 ||
        Math.abs(other.y - y) > TAG_HEIGHT * scale,
    );
    if (isFree) this.#claimed.push({ x, y, width: width * scale });
    return isFree;
  }
}
