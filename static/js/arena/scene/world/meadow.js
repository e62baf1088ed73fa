/** The place itself: everything that is there with or without a match. */

import { cover } from "arena/scene/world/cover.js";
import { land } from "arena/scene/world/land.js";
import { outskirts, ROCKS, rocks } from "arena/scene/world/props.js";
import { sky } from "arena/scene/world/sky.js";
import { Trees } from "arena/scene/world/trees.js";
import { unshadowed } from "arena/scene/world/unshadowed.js";
import { posts, walls } from "arena/scene/world/walls.js";
import { Group, MathUtils, Mesh, MeshLambertMaterial } from "three";

/** @import { BufferGeometry } from "three" */
/** @import { View } from "arena/types.js" */
/** @import { Chase } from "arena/scene/chase.js" */
/** @import { Marks } from "arena/scene/paint/marks.js" */
/** @import { Sunlight } from "arena/scene/sunlight.js" */

const SEED = 11;

export class Meadow {
  root = new Group();
  #shadowed = new MeshLambertMaterial({ vertexColors: true });
  #unshadowed;
  /** @type {Mesh[]} */
  #solids = [];

  /**
   * @param {number} halfWidth
   * @param {Sunlight} sunlight
   * @param {boolean} isPlain
   */
  constructor(halfWidth, sunlight, isPlain) {
    MathUtils.seededRandom(SEED);
    this.#unshadowed = unshadowed(sunlight);
    this.sky = sky();
    this.trees = new Trees();
    this.walls = walls(halfWidth);
    this.root.add(this.sky, this.trees.root, this.walls);
    this.#addSolid("grass", land());
    this.#addSolid("rocks", rocks(), true);
    if (isPlain) return;
    this.#addSolid("cover", cover());
    this.#addSolid("posts", posts(halfWidth), true);
    this.#addSolid("outskirts", outskirts(halfWidth), true);
  }

  /** @param {boolean} on */
  set shadows(on) {
    for (const solid of this.#solids) solid.material = on ? this.#shadowed : this.#unshadowed;
  }

  /**
   * @param {number} seconds
   * @param {Chase} chase
   * @param {View | null} view
   */
  update(seconds, chase, view) {
    const { camera, focus } = chase;
    this.sky.position.copy(camera.position);
    this.trees.update(seconds, chase, view);
    const { time, nearby } = this.walls.material.uniforms;
    time.value += seconds;
    nearby.value.copy(focus);
  }

  /** @param {Marks} marks */
  paintBlobs(marks) {
    for (const { position } of this.trees.trees)
      marks.blob(position.x + 0.8, position.z - 0.4, 2.8);
    for (const rock of ROCKS) marks.blob(rock[0] + 0.3, rock[1], 1.6);
  }

  /**
   * @param {string} name
   * @param {BufferGeometry} geometry
   */
  #addSolid(name, geometry, castShadow = false) {
    const solid = new Mesh(geometry, this.#shadowed);
    this.#solids.push(solid);
    this.root.add(Object.assign(solid, { name, castShadow, receiveShadow: true }));
  }
}
