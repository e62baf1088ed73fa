/** Acts out what happens: each event becomes motions, marks, particles and floating text. */

import { Floaters } from "arena/scene/effects/floaters.js";
import { Particles } from "arena/scene/effects/particles.js";
import { SPRAYS } from "arena/scene/effects/sprays.js";
import { STRIKES } from "arena/scene/effects/strikes.js";
import { Sweeps } from "arena/scene/effects/sweeps.js";
import { MARK, ON_GROUND } from "arena/scene/paint/marks.js";
import { EFFECT_COLORS, GUARD_PALE, ORB_GREEN, WHITE } from "arena/scene/paint/paints.js";

/** @import { ArenaEvent, Constants, Spot } from "arena/types.js" */
/** @import { Actor } from "arena/scene/cast/actor.js" */
/** @import { Cast } from "arena/scene/cast/cast.js" */
/** @import { Strike } from "arena/scene/effects/strikes.js" */
/** @import { Paints } from "arena/scene/paint/paints.js" */

const RIPPLE = { shape: MARK.wave, life: 0.5, y: ON_GROUND };
const ARRIVAL = { ...RIPPLE, life: 0.7, beam: true };
const SPARK = 0xffd75e;
const BLOOD = 0xff5a52;
const SMOKE = 0xdcd6d2;
const ORC_HIDE = 0x514a8c;
const POINTS = 0x9dffa8;

export class Effects {
  particles = new Particles();
  sweeps = new Sweeps();
  #constants;
  #paints;

  /**
   * @param {Constants} constants
   * @param {Paints} paints
   */
  constructor(constants, paints) {
    this.#constants = constants;
    this.#paints = paints;
    this.floaters = new Floaters(paints.labels);
  }

  /** @param {number} seconds */
  age(seconds) {
    this.particles.pool.age(seconds);
    this.sweeps.pool.age(seconds);
    this.floaters.pool.age(seconds);
  }

  /** @param {number} textSize */
  paint(textSize) {
    this.particles.paint(this.#paints.glows);
    this.sweeps.paint(this.#paints);
    this.floaters.paint(textSize);
  }

  /**
   * @param {ArenaEvent} event
   * @param {Cast} cast
   * @param {number | null} you
   */
  show(event, cast, you) {
    const { particles, floaters } = this;
    const { kind, amount } = event;
    const player = event.player === null ? undefined : cast.players.get(event.player);
    const orc = event.enemy === null ? undefined : cast.orcs[event.enemy];
    // Figures are drawn a little ahead of the server or behind it, and effects belong on them.
    const at = player?.position ?? event;
    const textScale = you !== null && (event.player === you || event.by === you) ? 1 : 0.7;

    switch (kind) {
      case "melee":
        player?.figure.play("attack");
        return player && this.#strike(STRIKES.melee, player, this.#constants.melee);
      case "skill":
        player?.figure.play("skill");
        return (
          player && this.#strike(STRIKES[player.hero], player, this.#constants.skills[player.hero])
        );
      case "enemy_attack":
        orc?.figure.play("attack");
        return (
          orc && this.#strike(STRIKES.orc, orc, { range: this.#constants.enemy.reach, arc: 0.5 })
        );
      case "hurt":
        player?.figure.play("hit");
        this.#hit(at, BLOOD);
        return floaters.add(at, -amount, BLOOD, textScale);
      case "enemy_hurt":
        orc?.figure.play("hit");
        this.#hit(event, SPARK);
        return floaters.add(event, -amount, SPARK, textScale);
      case "blocked":
        player?.flashGuard();
        particles.throw(SPRAYS.sparks, at, GUARD_PALE, player?.facing, 1.3, 2.2);
        return floaters.addBlocked(at, textScale);
      case "absorbed":
        particles.throw(SPRAYS.flare, at, EFFECT_COLORS.shield);
        return particles.throw(SPRAYS.debris, at, EFFECT_COLORS.shield);
      case "death":
        return this.#kill(at, player?.color ?? WHITE);
      case "enemy_death":
        return this.#kill(event, ORC_HIDE);
      case "spawn":
        player?.figure.play("spawn");
        return this.#sparkle(ARRIVAL, event, player?.color ?? WHITE);
      case "orb":
        this.#sparkle(RIPPLE, event, ORB_GREEN);
        return floaters.add(
          at,
          amount,
          amount > this.#constants.orb.points ? SPARK : POINTS,
          textScale,
        );
      case "speed":
      case "shield":
      case "double":
        return this.#sparkle(ARRIVAL, event, EFFECT_COLORS[kind]);
      case "reset":
        particles.pool.clear();
        return floaters.pool.clear();
    }
  }

  /**
   * @param {Strike} strike
   * @param {Actor} actor
   * @param {{range: number, arc: number | null}} attack
   */
  #strike({ color, strokes, spray }, { position, facing }, { range, arc }) {
    const angle = Math.acos(arc ?? -1);
    for (const stroke of strokes) this.sweeps.add(stroke, position, range, color, facing, angle);
    if (spray) this.particles.throw(spray, position, color, facing, angle, range);
  }

  /**
   * @param {Spot} at
   * @param {number} color
   */
  #hit(at, color) {
    this.particles.throw(SPRAYS.sparks, at, color);
    this.particles.throw(SPRAYS.flash, at, SPARK);
  }

  /**
   * @param {Spot} at
   * @param {number} color
   */
  #kill(at, color) {
    this.sweeps.add(RIPPLE, at, 2.4, SMOKE);
    this.particles.throw(SPRAYS.smoke, at, SMOKE);
    this.particles.throw(SPRAYS.debris, at, color);
  }

  /**
   * @param {typeof RIPPLE} stroke
   * @param {Spot} at
   * @param {number} color
   */
  #sparkle(stroke, at, color) {
    this.sweeps.add(stroke, at, 1.7, color);
    this.particles.throw(SPRAYS.twinkle, at, color);
  }
}
