/** Everyone on the stage, kept in step with the view. */

import { Crowding } from "arena/scene/cast/crowding.js";
import { Orc } from "arena/scene/cast/orc.js";
import { Player } from "arena/scene/cast/player.js";
import { Group, MathUtils } from "three";

/** @import { Constants, PlayerView, View } from "arena/types.js" */
/** @import { Chase } from "arena/scene/chase.js" */
/** @import { Particles } from "arena/scene/effects/particles.js" */
/** @import { Paints } from "arena/scene/paint/paints.js" */

const SMALLEST_TAG = 0.7;
const TAG_SHRINKING = 0.012;

/** @param {Player | Orc} actor Yours is the nearest tag, wherever you stand. */
function nearness(actor) {
  return actor instanceof Player && actor.isYou ? Number.POSITIVE_INFINITY : actor.position.z;
}

export class Cast {
  root = new Group();
  /** @type {Map<number, Player>} */
  players = new Map();
  #constants;
  #paints;

  /**
   * @param {Constants} constants
   * @param {Paints} paints
   */
  constructor(constants, paints) {
    this.#constants = constants;
    this.#paints = paints;
    this.orcs = Array.from({ length: constants.enemy.count }, () => new Orc());
    for (const orc of this.orcs) this.root.add(orc.figure.root);
  }

  /**
   * @param {number} seconds
   * @param {View | null} view
   * @param {number | null} you
   */
  update(seconds, view, you) {
    this.root.visible = view !== null;
    this.#dismissAllBut(view?.players ?? []);
    if (!view) return;
    for (const seen of view.players) {
      const player = this.players.get(seen.id) ?? this.#admit(seen);
      player.isYou = seen.id === you;
      player.update(seconds, seen, this.#constants.player.hp, view.phase === "playing");
    }
    for (let index = 0; index < view.enemies.length; index++) {
      this.orcs[index].update(seconds, view.enemies[index], this.#constants.enemy.hp);
    }
  }

  /**
   * @param {Chase} chase
   * @param {Particles} particles
   * @param {number} textSize
   * @param {boolean} hasBlobs
   */
  paint({ camera, focus }, particles, textSize, hasBlobs) {
    if (!this.root.visible) return;
    const { labels, marks } = this.#paints;
    /** @param {Player | Orc} actor */
    const scaleOf = ({ position }) =>
      textSize * MathUtils.clamp(1.08 - (focus.z - position.z) * TAG_SHRINKING, SMALLEST_TAG, 1);
    const actors = [...this.orcs, ...this.players.values()];
    actors.sort((a, b) => nearness(b) - nearness(a));

    const crowding = new Crowding(camera, labels.screen);
    for (const actor of actors) {
      if (!(actor instanceof Player)) continue;
      actor.isCrowdedOut = !crowding.claim(actor.pin, actor.tagWidth, scaleOf(actor));
    }
    for (const actor of actors.reverse()) {
      const { x, y, z } = actor.pin;
      if (hasBlobs) marks.blob(x + 0.15, z - 0.05, 1);
      if (actor instanceof Player) actor.paint(this.#paints, particles);
      labels.pin(x, y, z, scaleOf(actor));
      actor.paintTag(labels);
    }
  }

  /** @param {PlayerView} seen */
  #admit(seen) {
    const player = new Player(seen, this.#paints.labels.lettering);
    this.players.set(seen.id, player);
    this.root.add(player.figure.root);
    return player;
  }

  /**
   * Someone who is back under another name or class needs a new figure too.
   * @param {PlayerView[]} present
   */
  #dismissAllBut(present) {
    for (const [id, player] of this.players) {
      const seen = present.find((one) => one.id === id);
      if (seen?.name === player.name && seen.hero === player.hero) continue;
      player.dispose();
      this.players.delete(id);
    }
  }
}
