/** Everyone on the stage, kept in step with the view. */

import { Orc } from "arena/scene/cast/orc.js";
import { Player } from "arena/scene/cast/player.js";
import { Group, MathUtils } from "three";

/** @import { Constants, PlayerView, View } from "arena/types.js" */
/** @import { Chase } from "arena/scene/chase.js" */
/** @import { Particles } from "arena/scene/effects/particles.js" */
/** @import { Paints } from "arena/scene/paint/paints.js" */

/** @type {PlayerView[]} */
const NOBODY = [];
const TAG_CLEARANCE = 0.25;
const SMALLEST_TAG = 0.7;
const TAG_SHRINKING = 0.012;

/**
 * @param {PlayerView[]} players
 * @param {number | null} id
 */
export function playerWith(players, id) {
  for (const player of players) if (player.id === id) return player;
  return null;
}

/** @param {Player | Orc} actor */
function nearness(actor) {
  return actor instanceof Player && actor.isYou ? Number.POSITIVE_INFINITY : actor.position.z;
}

export class Cast {
  root = new Group();
  /** @type {Map<number, Player>} */
  players = new Map();
  /** @type {(Player | Orc)[]} From the furthest to the nearest, and you last: tags go in this order. */
  #actors;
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
    this.#actors = [...this.orcs];
    for (const orc of this.orcs) this.root.add(orc.figure.root);
  }

  /**
   * @param {number} seconds
   * @param {View | null} view
   * @param {number | null} you
   */
  update(seconds, view, you) {
    this.root.visible = view !== null;
    this.#dismissAllBut(view?.players ?? NOBODY);
    if (!view) return;
    for (const seen of view.players) {
      const player = this.players.get(seen.id) ?? this.#admit(seen);
      player.isYou = seen.id === you;
      player.update(seconds, seen, this.#constants.player.hp, view.phase === "playing");
    }
    for (let index = 0; index < view.enemies.length; index++) {
      this.orcs[index].update(seconds, view.enemies[index], this.#constants.enemy.hp);
    }
    this.#sort();
  }

  /**
   * @param {Chase} chase
   * @param {Particles} particles
   * @param {number} textSize
   * @param {boolean} hasBlobs
   */
  paint({ focus }, particles, textSize, hasBlobs) {
    if (!this.root.visible) return;
    const { labels, marks } = this.#paints;
    for (const actor of this.#actors) {
      const { x, z } = actor.position;
      if (hasBlobs) marks.blob(x + 0.15, z - 0.05, 1);
      if (actor instanceof Player) actor.paint(this.#paints, particles);
      const scale = MathUtils.clamp(1.08 - (focus.z - z) * TAG_SHRINKING, SMALLEST_TAG, 1);
      const height = actor.health > 0 ? actor.figure.height : 0.8;
      labels.pin(x, height + TAG_CLEARANCE, z, scale * textSize);
      actor.paintTag(labels);
    }
  }

  /** @param {PlayerView} seen */
  #admit(seen) {
    const player = new Player(seen, this.#paints.labels.lettering);
    this.players.set(seen.id, player);
    this.#actors.push(player);
    this.root.add(player.figure.root);
    return player;
  }

  /**
   * Someone who is back under another name or class needs a new figure too.
   * @param {PlayerView[]} present
   */
  #dismissAllBut(present) {
    for (const id of this.players.keys()) {
      const player = /** @type {Player} */ (this.players.get(id));
      const seen = playerWith(present, id);
      if (seen?.name === player.name && seen.hero === player.hero) continue;
      player.dispose();
      this.players.delete(id);
      this.#actors.splice(this.#actors.indexOf(player), 1);
    }
  }

  /** By insertion: the order hardly changes between frames, and `sort` would allocate. */
  #sort() {
    const actors = this.#actors;
    for (let index = 1; index < actors.length; index++) {
      const actor = actors[index];
      let slot = index;
      for (; slot > 0 && nearness(actors[slot - 1]) > nearness(actor); slot--) {
        actors[slot] = actors[slot - 1];
      }
      actors[slot] = actor;
    }
  }
}
