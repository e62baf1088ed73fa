/** A hero or an orc, alive: it layers its motions into one pose each frame. */

import { breathe, LUMBER, run, SPRINT } from "arena/figures/gait.js";
import { DEATH, REPERTOIRES } from "arena/figures/motions.js";
import { blend, rowOf, sample } from "arena/figures/poses.js";
import { MODELS, Rig } from "arena/figures/rig.js";
import { Color, Group, MathUtils, MeshLambertMaterial } from "three";

/** @import { Look } from "arena/figures/anatomy.js" */
/** @import { Motion } from "arena/figures/motions.js" */
/** @import { Kind } from "arena/figures/rig.js" */
/** @import { Paint } from "arena/figures/shapes.js" */

/** @typedef {Partial<Record<"moving" | "blocking" | "dead" | "gilded" | "immune", boolean>>} State */

/** @type {Motion[]} Each is laid over the last, so that a flinch doesn't hide a blow. */
const LAYERS = ["spawn", "hit", "attack", "skill"];
const FLASH_SECONDS = 0.22;
const BLINK = { every: 3.7, seconds: 0.13 };

const WHITE = new Color("#ffffff");
const GILT = new Color("#ecd068");
const GILT_GLOW = new Color("#b08208");
const SHIMMER = new Color("#8fa9c4");
const FLASH = new Color("#ffb8a0");

/**
 * Its feet are at y = 0, and it faces +z. An orc wears no color.
 * @param {Kind} kind
 * @param {Paint} [color]
 */
export function createFigure(kind, color = WHITE) {
  return new Figure(kind, color);
}

class Figure {
  root = new Group();
  height;
  #material = new MeshLambertMaterial({ vertexColors: true });
  #rig;
  #repertoire;
  #gait;
  #stance;
  #row = rowOf({});
  /** A crowd shouldn't breathe in step. */
  #time = Math.random() * 60;
  /** Seconds since each motion began. */
  #since = LAYERS.map(() => Number.POSITIVE_INFINITY);
  #sinceDeath = 0;
  /** How far each state has faded in. */
  #moving = 0;
  #blocking = 0;
  #gilded = 0;
  #immune = 0;

  /**
   * @param {Kind} kind
   * @param {Paint} color
   */
  constructor(kind, color) {
    this.height = MODELS[kind].height;
    this.#rig = new Rig(kind, color, this.#material);
    this.#repertoire = REPERTOIRES[kind];
    this.#gait = kind === "orc" ? LUMBER : SPRINT;
    this.#stance = rowOf(MODELS[kind].stance, 0);
    this.root.add(this.#rig.whole);
    this.update(0, {});
  }

  /** @param {Motion} motion */
  play(motion) {
    this.#since[LAYERS.indexOf(motion)] = 0;
  }

  /**
   * @param {number} seconds Since the last update.
   * @param {State} state
   */
  update(seconds, { moving, blocking, dead, gilded, immune }) {
    this.#time += seconds;
    for (let layer = 0; layer < LAYERS.length; layer++) this.#since[layer] += seconds;
    this.#sinceDeath = dead ? this.#sinceDeath + seconds : 0;
    this.#moving = MathUtils.damp(this.#moving, moving && !blocking ? 1 : 0, 14, seconds);
    this.#blocking = MathUtils.damp(this.#blocking, blocking ? 1 : 0, 24, seconds);
    this.#gilded = MathUtils.damp(this.#gilded, gilded ? 1 : 0, 8, seconds);
    this.#immune = MathUtils.damp(this.#immune, immune && !dead ? 1 : 0, 10, seconds);
    this.#pose();
    this.#tint();
  }

  /** Its geometry is shared, and stays. */
  dispose() {
    this.root.removeFromParent();
    this.#material.dispose();
  }

  get #flash() {
    return Math.max(0, 1 - this.#since[LAYERS.indexOf("hit")] / FLASH_SECONDS);
  }

  /** @returns {Look} */
  get #look() {
    if (this.#sinceDeath > 0) return "out";
    return this.#flash > 0 || this.#time % BLINK.every < BLINK.seconds ? "shut" : "awake";
  }

  #pose() {
    const row = this.#row;
    row.set(this.#stance);
    breathe(row, this.#time, 1 - this.#moving);
    run(row, this.#time, this.#moving, this.#gait);
    blend(row, row, this.#repertoire.guard, this.#blocking);
    for (let layer = 0; layer < LAYERS.length; layer++) {
      const time = this.#since[layer];
      for (const clip of this.#repertoire[LAYERS[layer]]) {
        if (time < clip.seconds) sample(row, clip, time);
      }
    }
    sample(row, DEATH, this.#sinceDeath);
    this.#rig.strike(row, this.#look);
  }

  #tint() {
    const { color, emissive } = this.#material;
    // Under three pulses a second, and never dark: safe for those whom flashing harms.
    const shimmer = this.#immune * (0.3 + 0.2 * Math.sin(this.#time * 12));
    color.lerpColors(WHITE, GILT, this.#gilded);
    emissive.copy(GILT_GLOW).multiplyScalar(this.#gilded);
    emissive.lerp(SHIMMER, shimmer).lerp(FLASH, 0.6 * this.#flash);
  }
}
