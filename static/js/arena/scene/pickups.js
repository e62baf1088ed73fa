/** Orbs and power-ups. There is a fixed number of each, moved about and never made again. */

import { Model } from "arena/scene/model.js";
import { settling } from "arena/scene/motion.js";
import { GLOW } from "arena/scene/paint/glows.js";
import { MARK, ON_GROUND } from "arena/scene/paint/marks.js";
import { EFFECT_COLORS, ORB_GREEN, WHITE } from "arena/scene/paint/paints.js";
import {
  ExtrudeGeometry,
  Group,
  IcosahedronGeometry,
  Mesh,
  MeshLambertMaterial,
  Shape,
  Vector2,
} from "three";

/** @import { Constants, Effect, Spot, View } from "arena/types.js" */
/** @import { Paints } from "arena/scene/paint/paints.js" */

const ORB_HEIGHT = 0.85;
const EMBLEM_HEIGHT = 1.2;
const GROWING_SECONDS = 0.4;

/** @type {Record<Effect, number[][]>} A lightning bolt, a shield and a star. */
const OUTLINES = {
  speed: [
    [0.3, 0.75],
    [-0.42, -0.1],
    [-0.05, -0.1],
    [-0.3, -0.75],
    [0.42, 0.16],
    [0.05, 0.16],
  ],
  shield: [
    [0, 0.6],
    [-0.48, 0.44],
    [-0.44, -0.18],
    [0, -0.62],
    [0.44, -0.18],
    [0.48, 0.44],
  ],
  double: Array.from({ length: 10 }, (_, point) => {
    const [angle, radius] = [(point * Math.PI) / 5, point % 2 ? 0.3 : 0.64];
    return [Math.sin(angle) * radius, Math.cos(angle) * radius];
  }),
};

/** @param {Effect} effect */
function emblem(effect) {
  const outline = new Shape(OUTLINES[effect].map(([x, y]) => new Vector2(x, y)));
  const bevel = { depth: 0.08, bevelSize: 0.07, bevelThickness: 0.08, bevelSegments: 1 };
  const shape = new ExtrudeGeometry(outline, bevel).center();
  const geometry = new Model()
    .add(shape, WHITE, { size: [1.14, 1.14, 0.5] })
    .add(shape, EFFECT_COLORS[effect], { size: [0.95, 0.95, 1.2] })
    .geometry();
  return new Mesh(geometry, glowing(EFFECT_COLORS[effect], 0.35));
}

/**
 * @param {number} emissive
 * @param {number} emissiveIntensity
 */
function glowing(emissive, emissiveIntensity) {
  return new MeshLambertMaterial({ vertexColors: true, emissive, emissiveIntensity });
}

class Pickup {
  #age = 0;

  /** @param {Mesh} mesh */
  constructor(mesh) {
    this.mesh = mesh;
  }

  /**
   * Gives its size, from 0 to 1: it grows in wherever it turns up.
   * @param {number} seconds
   * @param {Spot | undefined} spot
   */
  place(seconds, spot) {
    const { mesh } = this;
    mesh.visible = spot !== undefined;
    if (!spot) return 0;
    const hasMoved = spot.x !== mesh.position.x || spot.z !== mesh.position.z;
    this.#age = (hasMoved ? 0 : this.#age) + seconds;
    mesh.position.set(spot.x, 0, spot.z);
    return settling(this.#age / GROWING_SECONDS);
  }
}

export class Pickups {
  root = new Group();
  #time = 0;

  /** @param {Constants} constants */
  constructor(constants) {
    const gem = new Model()
      .add(new IcosahedronGeometry(0.38, 1), 0x10d860, { mottle: 0.4 })
      .geometry();
    const material = glowing(0x00e05a, 0.4);
    this.orbs = Array.from(
      { length: constants.orb.count },
      () => new Pickup(new Mesh(gem, material)),
    );
    this.powerUps = {
      speed: new Pickup(emblem("speed")),
      shield: new Pickup(emblem("shield")),
      double: new Pickup(emblem("double")),
    };
    for (const { mesh } of [...this.orbs, ...Object.values(this.powerUps)]) {
      mesh.visible = false;
      this.root.add(mesh);
    }
  }

  /**
   * @param {number} seconds
   * @param {View | null} view
   * @param {Paints} paints
   */
  update(seconds, view, paints) {
    this.#time += seconds;
    this.root.visible = view !== null;
    if (!view) return;
    for (let index = 0; index < this.orbs.length; index++) {
      const orb = this.orbs[index];
      const size = orb.place(seconds, view.orbs[index]);
      if (size) bob(orb.mesh, size, this.#time * 2.6 + index * 1.7, paints);
    }
    for (const powerUp of view.powerUps) {
      const pickup = this.powerUps[powerUp.effect];
      const size = pickup.place(seconds, powerUp.visible ? powerUp : undefined);
      if (size) pulse(pickup.mesh, size, this.#time, EFFECT_COLORS[powerUp.effect], paints);
    }
  }
}

/**
 * A white rim and a dark spot below set a green orb off from green grass.
 * @param {Mesh} mesh
 * @param {number} size
 * @param {number} phase
 * @param {Paints} paints
 */
function bob(mesh, size, phase, { glows, marks }) {
  mesh.position.y = ORB_HEIGHT + Math.sin(phase) * 0.16;
  mesh.rotation.y = phase * 0.5;
  mesh.scale.setScalar(size);
  const { x, y, z } = mesh.position;
  marks.blob(x, z, 0.6 * size);
  glows.add(GLOW.aura, x, y, z, 1.05 * size, ORB_GREEN);
  glows.add(GLOW.bubble, x, y, z, 0.44 * size, 0xd6ffe0);
  glows.add(
    GLOW.star,
    x + 0.3,
    y + 0.36,
    z,
    0.3 * size * Math.max(0, Math.sin(phase * 0.7)),
    WHITE,
  );
}

/**
 * @param {Mesh} mesh
 * @param {number} size
 * @param {number} time
 * @param {number} color
 * @param {Paints} paints
 */
function pulse(mesh, size, time, color, { glows, marks }) {
  const beat = Math.sin(time * 4.5);
  mesh.position.y = EMBLEM_HEIGHT;
  // It sways and never spins, so its shape can always be read.
  mesh.rotation.set(-0.35, Math.sin(time * 1.8) * 0.55, 0);
  mesh.scale.setScalar(size * (1 + beat * 0.1));
  const { x, y, z } = mesh.position;
  const ripple = (time * 0.7) % 1;
  marks.add(MARK.ring, x, ON_GROUND, z, 0.9 * size, color);
  marks.add(MARK.wave, x, ON_GROUND, z, 1.8 * size, color, 1 - ripple, 0, Math.PI, ripple);
  glows.add(GLOW.beam, x, 0, z - 0.4, 0.7 * size, color, 0.6);
  glows.add(GLOW.aura, x, y, z, size * (1.6 + beat * 0.2), color, 0.8);
}
