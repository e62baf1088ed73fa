/** A player: their figure, nametag, guard, and what their power-ups show on them. */

import { barrier } from "arena/scene/barrier.js";
import { Actor } from "arena/scene/cast/actor.js";
import { Trail } from "arena/scene/cast/trail.js";
import { SPRAYS } from "arena/scene/effects/sprays.js";
import { eased } from "arena/scene/motion.js";
import { GLOW } from "arena/scene/paint/glows.js";
import { MARK, ON_GROUND } from "arena/scene/paint/marks.js";
import { EFFECT_COLORS, GUARD_PALE, WHITE } from "arena/scene/paint/paints.js";
import { CylinderGeometry, MathUtils, Mesh } from "three";

/** @import { PlayerView } from "arena/types.js" */
/** @import { Particles } from "arena/scene/effects/particles.js" */
/** @import { Labels } from "arena/scene/paint/labels.js" */
/** @import { Lettering } from "arena/scene/paint/lettering.js" */
/** @import { Paints } from "arena/scene/paint/paints.js" */

// Half a circle, since a guard stops everything from the front.
const GUARD = new CylinderGeometry(1.25, 1.15, 2, 10, 1, true, -Math.PI / 2, Math.PI).translate(
  0,
  1,
  0,
);
const GUARD_STRENGTH = 1.5;
/** Your own name and the frame of your bar, to find yourself by in a crowd. */
const YOURS = 0xffe14d;
const DUST = 0xf1e6c4;
const DEAD_GRAY = 0xb9b9c4;
const SHEDDING_SECONDS = 0.16;
const BAR_WIDTH = 52;
const TAG_FADING = 10;
const CROWDED_BAR_ALPHA = 0.4;

/**
 * Halfway to white, which reads better at a distance.
 * @param {number} color
 */
function paler(color) {
  return (color >> 1) | 0x808080;
}

/** @param {number} health */
function healthColor(health) {
  if (health <= 0.25) return 0xff4d4d;
  return health <= 0.5 ? 0xffa028 : 0x4fdc5a;
}

export class Player extends Actor {
  guard = new Mesh(GUARD, barrier(GUARD_PALE, 6));
  trail = new Trail();
  isYou = false;
  /** Another's tag is where this one would be, so only a faint bar is left of it. */
  isCrowdedOut = false;
  #tagClarity = 1;
  #state = { moving: false, blocking: false, dead: false, gilded: false, immune: false };
  #guarding = 0;
  #bubble = 0;
  #sinceShedding = 0;
  #lettering;

  /**
   * @param {PlayerView} seen
   * @param {Lettering} lettering
   */
  constructor(seen, lettering) {
    super(seen.hero, seen.color);
    this.name = seen.name;
    this.hero = seen.hero;
    this.hp = seen.hp;
    this.color = Number.parseInt(seen.color.slice(1), 16);
    this.nameCell = lettering.name(seen.name);
    this.tagWidth = Math.max(BAR_WIDTH, lettering.widthOf(seen.name));
    this.#lettering = lettering;
    this.figure.root.add(this.guard);
  }

  /**
   * @param {number} seconds
   * @param {PlayerView} seen
   * @param {number} fullHp
   * @param {boolean} isPlaying Outside play timers stand still, and nobody should shimmer for good.
   */
  update(seconds, seen, fullHp, isPlaying) {
    const state = this.#state;
    state.moving = seen.moving;
    state.blocking = seen.blocking;
    state.dead = seen.hp === 0;
    state.gilded = seen.effectMs.double > 0;
    state.immune = isPlaying && seen.immuneMs > 0;
    this.hp = seen.hp;
    const jumped = this.place(seconds, seen, fullHp);
    this.figure.update(seconds, state);
    this.trail.follow(seconds, this.position, seen.effectMs.speed > 0, jumped);
    this.#sinceShedding += seconds;
    this.#bubble += ((seen.effectMs.shield > 0 ? 1 : 0) - this.#bubble) * eased(18, seconds);
    this.#guarding += ((seen.blocking ? 1 : 0) - this.#guarding) * eased(18, seconds);
    this.#tagClarity +=
      ((this.isCrowdedOut ? 0 : 1) - this.#tagClarity) * eased(TAG_FADING, seconds);
    this.guard.visible = this.#guarding > 0.02;
    this.guard.scale.y = MathUtils.clamp(this.#guarding, 0.1, 1.1);
    this.guard.material.uniforms.strength.value = this.#guarding * GUARD_STRENGTH;
  }

  flashGuard() {
    this.#guarding = 5;
  }

  /**
   * @param {Paints} paints
   * @param {Particles} particles
   */
  paint({ glows, marks }, particles) {
    const { position, rotation } = this.figure.root;
    const { x, z } = position;
    const { dead, gilded, moving } = this.#state;
    this.trail.paint(glows);
    if (dead) return;
    marks.add(MARK.ring, x, ON_GROUND, z, 0.82, this.color, 0.9);
    if (this.isYou) marks.add(MARK.pointer, x, ON_GROUND, z, 1.4, WHITE, 0.95, rotation.y);
    if (this.#bubble > 0.02) {
      const radius = 1 + 0.45 * this.#bubble;
      glows.add(GLOW.bubble, x, 1.1, z, radius, EFFECT_COLORS.shield, this.#bubble);
    }
    if (this.#sinceShedding < SHEDDING_SECONDS) return;
    this.#sinceShedding = 0;
    if (moving) particles.throw(SPRAYS.dust, position, DUST);
    if (gilded) particles.throw(SPRAYS.glitter, position, EFFECT_COLORS.double);
  }

  /** @param {Labels} labels */
  paintTag(labels) {
    const { dead } = this.#state;
    const color = dead ? DEAD_GRAY : this.isYou ? YOURS : paler(this.color);
    labels.fade(Math.max(this.#tagClarity, CROWDED_BAR_ALPHA));
    if (this.isYou) labels.pill(0, 8, BAR_WIDTH + 8, 16, YOURS);
    labels.bar(BAR_WIDTH, 8, 8, this.health, this.healthLately, healthColor(this.health));
    labels.fade(this.#tagClarity);
    if (this.nameCell) labels.text(this.nameCell, this.isYou ? 26 : 24, color);
    labels.number(labels.lettering.smallDigits, this.hp, 8, WHITE);
  }

  dispose() {
    if (this.nameCell) this.#lettering.release(this.nameCell);
    this.guard.material.dispose();
    this.figure.dispose();
  }
}
