// The picture of a list: offsets about the aim, or a curve over heat.

import { BARE, converted, DEGREES } from "../file/terms.js";
import { rounded } from "../ui/format.js";
import { line } from "../ui/picture.js";
import { evenly, roundUp } from "../ui/scales.js";
import { frameAround } from "../weapon/frame.js";

/** @import { Setting } from "../file/table.js" */
/** @import { Term } from "../file/terms.js" */
/** @import { Picture, Pixel } from "../ui/picture.js" */
/**
 * The pixel of the origin, and the pixels in one unit to the right and one up.
 * @typedef {{ origin: Pixel, scale: number[] }} Grid
 */

const MARGIN = { left: 34, right: 12, top: 12, bottom: 22 };
/** An offset that even an empty picture shows. */
const LEAST_REACH = 0.002;
/** Between the lines of the grid, in pixels. */
const LEAST_GAP = 25;
/** Past this, equal steps on the plane are far from equal angles. */
const MAX_GRID_DEGREES = 5;

/**
 * @param {Setting} setting
 * @param {number[][]} points
 * @param {{ width: number, height: number }} size
 * @returns {Grid} One that holds them all, with room to drag.
 */
export function gridAround({ kind }, points, { width, height }) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  if (kind === "Curve") {
    const top = roundUp(1.2 * Math.max(...ys) || 1, [1, 1.5, 2, 3, 5, 8]);
    const [across, up] = [width - MARGIN.left - MARGIN.right, height - MARGIN.top - MARGIN.bottom];
    return { origin: [MARGIN.left, height - MARGIN.bottom], scale: [across, up / top] };
  }
  const [left, bottom] = [xs, ys].map((all) => Math.min(-LEAST_REACH, ...all));
  const [right, top] = [xs, ys].map((all) => Math.max(LEAST_REACH, ...all));
  const { x, y, reach } = frameAround([{ left, right, bottom, top }]);
  const scale = Math.min(width, height) / (2 * reach);
  return { origin: [width / 2 - x * scale, height / 2 + y * scale], scale: [scale, scale] };
}

/**
 * @param {Grid} grid
 * @param {number[]} point
 * @returns {Pixel}
 */
export function pixelOf({ origin, scale }, [x, y]) {
  return [origin[0] + x * scale[0], origin[1] - y * scale[1]];
}

/**
 * @param {Picture} picture
 * @param {{ setting: Setting, term: Term, grid: Grid, points: number[][], chosen: number,
 *   colour: string }} list
 * @returns {void}
 */
export function paintList(picture, { setting, term, grid, points, chosen, colour }) {
  const pixels = points.map((point) => pixelOf(grid, point));
  const ink = { colour, width: 1.5 };
  if (setting.kind === "Curve") {
    paintHeatAxes(picture, grid);
    const [cold, hot] = [
      [0, points[0][1]],
      [1, points[points.length - 1][1]],
    ];
    picture.stroke(line(pixelOf(grid, cold), ...pixels, pixelOf(grid, hot)), ink);
  } else {
    paintAim(picture, grid, term);
    if (setting.name === "kicks") picture.stroke(line(grid.origin, ...pixels), ink);
  }
  picture.dots(pixels, points.length > 40 ? 2.5 : 3.5, { colour });
  picture.dots([pixels[chosen]], 6.5, { colour: "text" });
  picture.dots([pixels[chosen]], 4, { colour });
}

/**
 * @param {Picture} picture
 * @param {Grid} grid
 * @returns {void}
 */
function paintHeatAxes(picture, grid) {
  const top = (grid.origin[1] - MARGIN.top) / grid.scale[1];
  for (const share of [0, 0.5, 1]) {
    const [x, y] = pixelOf(grid, [share, share * top]);
    picture.stroke(line([x, MARGIN.top], [x, grid.origin[1]]), { colour: "line" });
    picture.stroke(line([MARGIN.left, y], [picture.width - MARGIN.right, y]), { colour: "line" });
    picture.label(share === 0.5 ? "Heat 0.5" : String(share), [x, grid.origin[1] + 13]);
    picture.label(rounded(share * top, 3), [MARGIN.left - 8, y], { align: "right", size: 10 });
  }
}

/**
 * @param {Picture} picture
 * @param {Grid} grid
 * @param {Term} term What its units are.
 * @returns {void}
 */
function paintAim(picture, { origin: [aimX, aimY], scale: [scale] }, term) {
  const { width, height } = picture;
  const degrees = roundUp(converted(LEAST_GAP / scale, term, DEGREES));
  const isAngle = term !== BARE || degrees <= MAX_GRID_DEGREES;
  const cell = isAngle ? converted(degrees, DEGREES, term) : roundUp(LEAST_GAP / scale);
  const gap = cell * scale;
  for (const x of evenly(aimX % gap, width, gap)) {
    picture.stroke(line([x, 0], [x, height]), { colour: "grid" });
  }
  for (const y of evenly(aimY % gap, height, gap)) {
    picture.stroke(line([0, y], [width, y]), { colour: "grid" });
  }
  picture.stroke(line([aimX - 7, aimY], [aimX + 7, aimY]), { colour: "muted" });
  picture.stroke(line([aimX, aimY - 7], [aimX, aimY + 7]), { colour: "muted" });
  const size = isAngle ? `${rounded(degrees, 1)}°` : `${rounded(cell, 1)} m at 1 m`;
  picture.label(`Grid ${size}`, [8, height - 10], { align: "left" });
}
