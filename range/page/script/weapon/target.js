// The picture of one target.

import { length } from "../ui/format.js";
import { box, circle, line, rows } from "../ui/picture.js";
import { evenly, roundUp } from "../ui/scales.js";

/** @import { Results } from "../library.js" */
/** @import { Picture, Pixel } from "../ui/picture.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Lane } from "./lane.js" */
/** @typedef {(x: number, y: number) => Pixel} Place */

/** In square pixels. With less, holes are drawn smaller. */
const ROOM_FOR_A_HOLE = 60;

/**
 * @param {Picture} picture
 * @param {Lane} lane
 * @param {Results} next The next shot's reading.
 * @param {Frame} frame
 * @returns {void}
 */
export function paintTarget(picture, lane, next, frame) {
  const { width, height } = picture;
  const scale = Math.min(width, height) / (2 * frame.reach);
  /** @type {Place} */
  const place = (x, y) => [width / 2 + (x - frame.x) * scale, height / 2 - (y - frame.y) * scale];

  const cell = roundUp(frame.reach / 6);
  paintGrid(picture, place(0, 0), cell * scale);
  const [halfWidth, halfHeight] = next.half_target;
  const outline =
    lane.inputs.target === "disc"
      ? circle(place(0, 0), halfWidth * scale)
      : box(place(-halfWidth, halfHeight), place(halfWidth, -halfHeight));
  picture.fill(outline, { colour: "plate" });
  picture.stroke(outline, { colour: "muted", width: 1.5 });
  paintHoles(picture, lane, place);
  paintRings(picture, place(next.centre[0], next.centre[1]), next.radii, scale);
  picture.label(`Grid ${length(cell)}`, [10, height - 12], { align: "left" });
}

/**
 * @param {Picture} picture
 * @param {Pixel} aim
 * @param {number} gap
 * @returns {void}
 */
function paintGrid(picture, [aimX, aimY], gap) {
  const { width, height } = picture;
  for (const x of evenly(aimX % gap, width, gap)) {
    picture.stroke(line([x, 0], [x, height]), { colour: "grid" });
  }
  for (const y of evenly(aimY % gap, height, gap)) {
    picture.stroke(line([0, y], [width, y]), { colour: "grid" });
  }
}

/**
 * Those beyond the picture are counted in its corner.
 * @param {Picture} picture
 * @param {Lane} lane
 * @param {Place} place
 * @returns {void}
 */
function paintHoles(picture, { name, holes, freshHoles, bounds }, place) {
  const { width, height } = picture;
  /** @type {(hole: number[]) => Pixel} */
  const pixel = (hole) => place(hole[0], hole[1]);

  const all = rows(holes, 3);
  const [[left, top], [right, bottom]] = [
    place(bounds.left, bounds.top),
    place(bounds.right, bounds.bottom),
  ];
  const isCrowded = all.length > Math.max(30, ((right - left) * (bottom - top)) / ROOM_FOR_A_HOLE);
  const radius = Math.max(1, (Math.min(width, height) / 300) * (isCrowded ? 1.4 : 2.3));
  const fade = freshHoles > 0 && all.length > freshHoles ? 0.45 : 1;
  const [misses, hits] = [0, 1].map((isHit) => all.filter((hole) => hole[2] === isHit).map(pixel));
  picture.dots(misses, radius, { colour: name, alpha: 0.42 * fade });
  picture.dots(hits, radius, { colour: name, alpha: fade });

  const fresh = freshHoles > 0 ? all.slice(-freshHoles) : [];
  const bold = Math.max(radius, 2);
  picture.dots(fresh.map(pixel), bold + 2.2, { colour: "card" });
  picture.dots(fresh.map(pixel), bold + 1.2, { colour: name });
  picture.dots(fresh.filter((hole) => hole[2]).map(pixel), bold - 0.2, { colour: "text" });

  const { length: lost } = all
    .map(pixel)
    .filter(([x, y]) => x < 0 || x > width || y < 0 || y > height);
  if (lost > 0)
    picture.label(`${lost} out of view`, [width - 10, 12], { align: "right", colour: "text" });
}

/**
 * @param {Picture} picture
 * @param {Pixel} centre
 * @param {number[]} radii
 * @param {number} scale
 * @returns {void}
 */
function paintRings(picture, centre, radii, scale) {
  const [x, y] = centre;
  const [inner, outer] = radii.map((radius) => radius * scale);
  for (const radius of [inner, outer]) {
    picture.stroke(circle(centre, radius), { colour: "card", alpha: 0.7, width: 3.5 });
  }
  picture.stroke(circle(centre, inner), { colour: "text", alpha: 0.9, width: 1.25, dash: [2, 3] });
  picture.stroke(circle(centre, outer), { colour: "text", alpha: 0.75, width: 1.25, dash: [8, 5] });
  picture.stroke(line([x - 5, y], [x + 5, y]), { colour: "text" });
  picture.stroke(line([x, y - 5], [x, y + 5]), { colour: "text" });
  // Labels would bury a tight group.
  if (inner > 28) picture.label("50%", [x, y - inner], { colour: "text" });
  picture.label("95%", [x, y + outer + (outer > 40 ? 0 : 9)], { colour: "text" });
}
