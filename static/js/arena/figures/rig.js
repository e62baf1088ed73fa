/** A figure's eight rigid parts, jointed together. */

import { archer } from "arena/figures/models/archer.js";
import { demon } from "arena/figures/models/demon.js";
import { knight } from "arena/figures/models/knight.js";
import { mage } from "arena/figures/models/mage.js";
import { orc } from "arena/figures/models/orc.js";
import { AT } from "arena/figures/poses.js";
import { group, mirrored, weld } from "arena/figures/shapes.js";
import { Color, Group, Mesh, SRGBColorSpace } from "three";

/** @import { Look, Model } from "arena/figures/anatomy.js" */
/** @import { Channel } from "arena/figures/poses.js" */
/** @import { Paint, Triple } from "arena/figures/shapes.js" */
/** @import { BufferGeometry, Material, Object3D } from "three" */

/** @typedef {keyof typeof MODELS} Kind */

export const MODELS = { knight, archer, mage, demon, orc };

/**
 * Kept for good: there are only so many kinds and colors.
 * @type {Map<string, ReturnType<typeof carve>>}
 */
const carved = new Map();

/**
 * A pastel would bleach in the sun, so the cloth is dyed a little stronger.
 * @param {Paint} color
 */
function liveryOf(color) {
  const { h, s, l } = new Color(color).getHSL({ h: 0, s: 0, l: 0 }, SRGBColorSpace);
  return {
    main: new Color().setHSL(h, s + 0.12, l - 0.02, SRGBColorSpace),
    deep: new Color().setHSL(h, s * 0.7, l * 0.55, SRGBColorSpace),
  };
}

/**
 * @param {Model} model
 * @param {Paint} color
 */
function carve(model, color) {
  const { body, head, arm, leg, back, weapon, shield = [] } = model.parts(liveryOf(color));
  /** @param {Look} look */
  const face = (look) => weld(group(head, model.eyes(look)));
  return {
    faces: { awake: face("awake"), shut: face("shut"), out: face("out") },
    body: weld(body),
    leftArm: weld(group(arm, shield)),
    rightArm: weld(mirrored(arm)),
    leftLeg: weld(leg),
    rightLeg: weld(mirrored(leg)),
    back: weld(back),
    weapon: weld(weapon),
  };
}

/** @type {(joint: Triple) => Triple} */
const opposite = ([x, y, z]) => [-x, y, z];

export class Rig {
  whole = new Group();
  /** @type {{part: Object3D, at: number}[]} */
  #joints = [{ part: this.whole, at: AT.whole }];
  #material;
  #faces;
  #head;
  #back;

  /**
   * @param {Kind} kind
   * @param {Paint} color
   * @param {Material} material
   */
  constructor(kind, color, material) {
    const key = `${kind} ${new Color(color).getHexString()}`;
    const shapes = carved.get(key) ?? carve(MODELS[kind], color);
    carved.set(key, shapes);
    this.#material = material;
    this.#faces = shapes.faces;

    const { hip, neck, shoulder, hand, back } = MODELS[kind].joints;
    const body = this.#attach("body", shapes.body, this.whole, [0, hip[1], 0]);
    const rightArm = this.#attach("rightArm", shapes.rightArm, body, opposite(shoulder));
    this.#attach("weapon", shapes.weapon, rightArm, hand).rotation.order = "XYZ";
    this.#attach("leftArm", shapes.leftArm, body, shoulder);
    this.#attach("leftLeg", shapes.leftLeg, this.whole, hip);
    this.#attach("rightLeg", shapes.rightLeg, this.whole, opposite(hip));
    this.#head = this.#attach("head", shapes.faces.awake, body, neck);
    this.#back = this.#attach("back", shapes.back, body, back);
  }

  /**
   * @param {Float32Array} row
   * @param {Look} look
   */
  strike(row, look) {
    for (const { part, at } of this.#joints) part.rotation.set(row[at], row[at + 1], row[at + 2]);
    this.whole.position.fromArray(row, AT.shift);
    const scale = 1 + row[AT.size];
    const stretch = 1 + row[AT.size + 1];
    // What is squashed bulges, and keeps its volume.
    const girth = scale / Math.sqrt(stretch);
    this.whole.scale.set(girth, scale * stretch, girth);
    this.#back.scale.x = 1 + row[AT.size + 2];
    this.#head.geometry = this.#faces[look];
  }

  /**
   * @param {Channel} name
   * @param {BufferGeometry} geometry
   * @param {Object3D} parent
   * @param {Triple} joint
   */
  #attach(name, geometry, parent, joint) {
    const part = new Mesh(geometry, this.#material);
    part.name = name;
    part.castShadow = true;
    part.position.set(...joint);
    part.rotation.order = "YXZ";
    parent.add(part);
    this.#joints.push({ part, at: AT[name] });
    return part;
  }
}
