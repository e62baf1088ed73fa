/** The place itself: everything that is there with or without a match. */

import { cover } from "arena/scene/world/cover.js";
import { land } from "arena/scene/world/land.js";
import { outskirts, ROCKS, rocks } from "arena/scene/world/props.js";
import { sky } from "arena/scene/world/sky.js";
import { Trees } from "arena/scene/world/trees.js";
import { posts, walls } from "arena/scene/world/walls.js";
import { Group, MathUtils, Mesh, MeshLambertMaterial } from "three";

/** @import { BufferGeometry } from "three" */
/** @import { View } from "arena/types.js" */
/** @import { Chase } from "arena/scene/chase.js" */
/** @import { Marks } from "arena/scene/paint/marks.js" */

const SEED = 11;

export class Meadow {
  root = new Group();

  /**
   * @param {number} halfWidth
   * @param {boolean} isPlain
   */
  constructor(halfWidth, isPlain) {
    MathUtils.seededRandom(SEED);
    const material = new MeshLambertMaterial({ vertexColors: true });
    /** @type {(name: string, geometry: BufferGeometry, castShadow?: boolean) => Mesh} */
    const solid = (name, geometry, castShadow = false) =>
      Object.assign(new Mesh(geometry, material), { name, castShadow, receiveShadow: true });
    this.sky = sky();
    this.trees = new Trees();
    this.walls = walls(halfWidth);
    this.root.add(
      solid("grass", land()),
      solid("rocks", rocks(), true),
      this.sky,
      this.trees.root,
      this.walls,
    );
    if (isPlain) return;
    this.root.add(
      solid("cover", cover()),
      solid("posts", posts(halfWidth), true),
      solid("outskirts", outskirts(halfWidth), true),
    );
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
}
