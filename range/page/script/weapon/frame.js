// The part of the wall that a target's picture shows.

import { roundUp } from "../ui/scales.js";

/** @import { Bounds } from "./lane.js" */
/**
 * The middle of the picture, and half of its shorter side, in metres.
 * @typedef {{ x: number, y: number, reach: number }} Frame
 */

/** The least and the greatest reach. */
const REACH = { least: 1e-4, greatest: 1e9 };

/**
 * It moves in steps, so that a spread is seen to grow.
 * @param {Bounds[]} boxes
 * @returns {Frame}
 */
export function frameAround(boxes) {
  const left = Math.min(...boxes.map((box) => box.left));
  const right = Math.max(...boxes.map((box) => box.right));
  const bottom = Math.min(...boxes.map((box) => box.bottom));
  const top = Math.max(...boxes.map((box) => box.top));
  const needed = Math.max(0.62 * Math.max(right - left, top - bottom), REACH.least);
  const reach = roundUp(needed, [1, 1.4, 2, 2.8, 4, 5.6, 7.5]);
  /** @type {(metres: number) => number} */
  const snapped = (metres) => (Math.round((5 * metres) / reach) * reach) / 5;
  return { x: snapped((left + right) / 2), y: snapped((bottom + top) / 2), reach };
}

/**
 * @param {Frame} frame
 * @param {number} factor
 * @param {Bounds} box What to keep in the middle.
 * @returns {Frame}
 */
export function zoomed(frame, factor, box) {
  const reach = Math.min(Math.max(frame.reach / factor, REACH.least), REACH.greatest);
  return { ...frameAround([box]), reach };
}
