/** The three batches that everything flat is drawn with, and the colors that they share. */

import { Glows } from "arena/scene/paint/glows.js";
import { Labels } from "arena/scene/paint/labels.js";
import { Marks } from "arena/scene/paint/marks.js";
import { Group } from "three";

export const WHITE = 0xffffff;
export const ORB_GREEN = 0x3dff7a;
export const GUARD_PALE = 0xd5efff;
export const EFFECT_COLORS = { speed: 0x22e6ff, shield: 0x3f86ff, double: 0xffc926 };

export class Paints {
  marks = new Marks();
  glows = new Glows();
  labels = new Labels();
  root = new Group().add(this.marks.mesh, this.glows.mesh, this.labels.mesh);

  flush() {
    this.marks.flush();
    this.glows.flush();
    this.labels.flush();
  }
}
