/** A modeling kit: painted, faceted shapes, which are welded into one geometry for each part. */

import {
  BoxGeometry,
  BufferGeometry,
  Color,
  CylinderGeometry,
  Euler,
  ExtrudeGeometry,
  Float32BufferAttribute,
  LatheGeometry,
  Matrix4,
  OctahedronGeometry,
  Quaternion,
  Shape,
  SphereGeometry,
  Vector2,
  Vector3,
} from "three";

/** @typedef {[number, number, number]} Triple */
/** @typedef {import("three").ColorRepresentation} Paint */
/** @typedef {{corners: Vector3[], color: Color}[]} Piece Triangles, three corners at a time. */
/** @typedef {{at?: Triple, turn?: Triple, size?: Triple}} Place Sized, then turned, then moved. */

const SKYWARD = 0.4;

/** @type {(piece: Piece, place: Place) => Piece} */
export function placed(piece, { at = [0, 0, 0], turn = [0, 0, 0], size = [1, 1, 1] }) {
  const rotation = new Quaternion().setFromEuler(new Euler(...turn));
  const matrix = new Matrix4().compose(new Vector3(...at), rotation, new Vector3(...size));
  return piece.map(({ corners, color }) => {
    const moved = corners.map((corner) => corner.clone().applyMatrix4(matrix));
    // A mirror turns triangles inside out.
    return { corners: matrix.determinant() < 0 ? moved.reverse() : moved, color };
  });
}

/** @type {(piece: Piece) => Piece} */
export const mirrored = (piece) => placed(piece, { size: [-1, 1, 1] });

/** @type {(...pieces: Piece[]) => Piece} */
export const group = (...pieces) => pieces.flat();

/** @type {(...pieces: Piece[]) => Piece} One on each side. */
export const pair = (...pieces) => group(...pieces, mirrored(pieces.flat()));

/** @type {(paint: Paint) => Color} Brighter than white, so that it shines in the shade too. */
export const glowing = (paint) => new Color(paint).multiplyScalar(2.6);

/** @type {(geometry: BufferGeometry, paint: Paint, place?: Place) => Piece} */
function painted(geometry, paint, place = {}) {
  const { position } = (geometry.index ? geometry.toNonIndexed() : geometry).attributes;
  const corners = Array.from({ length: position.count }, (_, at) =>
    new Vector3().fromBufferAttribute(position, at),
  );
  return placed([{ corners, color: new Color(paint) }], place);
}

/** @typedef {(paint: Paint, size: Triple, at: Triple, turn?: Triple) => Piece} Solid */

/** @type {Solid} */
export const box = (paint, size, at, turn) => painted(new BoxGeometry(), paint, { size, at, turn });

/** @type {Solid} Its size is its three radii, and a small one has fewer facets. */
export function ball(paint, size, at, turn) {
  const sides = Math.max(...size) > 0.3 ? 10 : 6;
  return painted(new SphereGeometry(1, sides, sides * 0.7), paint, { size, at, turn });
}

/** @type {Solid} Its size is its three radii. */
export const gem = (paint, size, at, turn) =>
  painted(new OctahedronGeometry(), paint, { size, at, turn });

/** @type {(flat: number[]) => Vector2[]} */
const points = (flat) =>
  Array.from({ length: flat.length / 2 }, (_, at) => new Vector2().fromArray(flat, 2 * at));

/**
 * A shape turned around the y axis.
 * @param {Paint} paint
 * @param {number[]} profile Radius, height, radius, height…, upward along the outside.
 * @param {Place & {sides?: number, gap?: number}} [how] It is open for `gap` radians each side of +z.
 */
export function turned(paint, profile, { sides = 8, gap = 0, ...place } = {}) {
  return painted(new LatheGeometry(points(profile), sides, gap, 2 * (Math.PI - gap)), paint, place);
}

/**
 * A shape cut from a sheet, facing +z.
 * @param {Paint} paint
 * @param {number[]} outline x, y, x, y…
 * @param {number} depth
 * @param {Place} [place]
 */
export function plate(paint, outline, depth, place) {
  const sheet = new ExtrudeGeometry(new Shape(points(outline)), { depth, bevelEnabled: false });
  return painted(sheet.translate(0, 0, -depth / 2), paint, place);
}

/**
 * A bent, tapering rod, such as a horn or a tail.
 * @param {Paint} paint
 * @param {...[number, number, number, number]} knots The x, y, z and radius at each bend.
 */
export function rod(paint, ...knots) {
  const sides = Math.max(...knots.map((knot) => knot[3])) > 0.15 ? 8 : 5;
  const tube = new CylinderGeometry(1, 1, 1, sides, knots.length - 1);
  const centers = knots.map((knot) => new Vector3().fromArray(knot));
  // Each ring turns only a little from the last, so that the rod doesn't twist.
  const heading = new Vector3(0, 1, 0);
  const rotation = new Quaternion();
  const rings = centers.map((center, at) => {
    const along = (centers[at + 1] ?? center).clone().sub(centers[at - 1] ?? center);
    rotation.premultiply(new Quaternion().setFromUnitVectors(heading, along.normalize()));
    heading.copy(along);
    return new Matrix4().compose(center, rotation, new Vector3().setScalar(knots[at][3]));
  });
  const piece = painted(tube, paint);
  for (const corner of piece[0].corners) {
    const ring = rings[Math.round((corner.y + 0.5) * (knots.length - 1))];
    corner.setY(0).applyMatrix4(ring);
  }
  return piece;
}

/** @param {Piece} piece */
export function weld(piece) {
  const geometry = new BufferGeometry().setFromPoints(piece.flatMap(({ corners }) => corners));
  /** @type {number[]} */
  const colors = [];
  for (const { corners, color } of piece) {
    for (const _ of corners) colors.push(color.r, color.g, color.b);
  }
  geometry.setAttribute("color", new Float32BufferAttribute(colors, 3));
  geometry.computeVertexNormals();
  // Facets are lit as if they leaned back, or the chin of a round head would be lost in shade.
  const { normal } = geometry.attributes;
  for (let at = 0; at < normal.count; at++) normal.setY(at, normal.getY(at) + SKYWARD);
  geometry.normalizeNormals();
  return geometry;
}
