// The timeline's picture: spread above recoil, on one axis of time.

import { rounded } from "../ui/format.js";
import { line } from "../ui/picture.js";
import { evenly, roundUp } from "../ui/scales.js";

/** @import { Picture, Pixel } from "../ui/picture.js" */
/**
 * Each point is seconds, then degrees of spread and of recoil.
 * @typedef {{ name: string, path: number[][], shots: number[][],
 *   marks: { time: number, label: string }[] }} Trace
 */

const MARGIN = { left: 36, right: 12, bottom: 16, above: 16 };
const TITLES = ["Spread, holding 95%", "Recoil"];

/**
 * @param {Picture} picture
 * @param {Trace[]} traces
 * @param {number} seconds
 * @returns {void}
 */
export function paintTimeline(picture, traces, seconds) {
  const { width, height } = picture;
  const band = (height - MARGIN.bottom) / TITLES.length;
  /** @type {(time: number) => number} */
  const across = (time) => MARGIN.left + (time / seconds) * (width - MARGIN.left - MARGIN.right);
  const times = evenly(0, seconds, roundUp(seconds / 6));
  for (const time of times) picture.label(`${time} s`, [across(time), height - 6]);

  TITLES.forEach((title, row) => {
    const [ceiling, floor] = [row * band + MARGIN.above, (row + 1) * band];
    const values = traces.flatMap(({ path }) => path.map((point) => point[row + 1]));
    const top = roundUp(Math.max(0, ...values) || 1, [1, 1.5, 2, 3, 4, 5, 6, 8]);
    /** @type {(point: number[]) => Pixel} */
    const place = (point) => [across(point[0]), floor - (point[row + 1] / top) * (floor - ceiling)];

    for (const x of times.map(across)) {
      picture.stroke(line([x, ceiling], [x, floor]), { colour: "grid" });
    }
    for (const [y, degrees] of [
      [floor, 0],
      [ceiling, top],
    ]) {
      picture.stroke(line([across(0), y], [across(seconds), y]), { colour: "line" });
      picture.label(`${rounded(degrees, 2)}°`, [MARGIN.left - 6, y], { align: "right", size: 10 });
    }
    // The first is wider, so that it shows from under an equal second.
    traces.forEach(({ name: colour, path, shots }, index) => {
      picture.stroke(line(...path.map(place)), { colour, width: index ? 1.25 : 3 });
      picture.dots(shots.map(place), index ? 2.2 : 3.4, { colour });
    });
    picture.label(title, [MARGIN.left, ceiling - 7], { align: "left", colour: "text" });
  });

  traces.forEach(({ name: colour, marks }, index) => {
    for (const { time, label } of marks.filter((mark) => mark.time <= seconds)) {
      const [x, floor] = [across(time), height - MARGIN.bottom];
      picture.stroke(line([x, MARGIN.above], [x, floor]), { colour, dash: [3, 3] });
      const [align, gap] =
        x > width * 0.75
          ? /** @type {const} */ (["right", -4])
          : /** @type {const} */ (["left", 4]);
      picture.label(label, [x + gap, band + MARGIN.above + 8 + 12 * index], { align, colour });
    }
  });
}
