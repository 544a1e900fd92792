// Where a slider stops, for a value in each unit.

import { evenly, growing } from "../ui/scales.js";

/** @type {(min: number, max: number) => number[]} */
const zeroAnd = (min, max) => [0, ...growing(min, max)];

/** By the unit that a file has, or else that of the library's table. @type {Record<string, number[]>} */
const STOPS = {
  deg: zeroAnd(0.02, 45),
  mrad: zeroAnd(0.3, 300),
  MOA: zeroAnd(1, 1000),
  rad: zeroAnd(0.0003, 0.8),
  mm: zeroAnd(5, 5000),
  cm: zeroAnd(1, 1000),
  in: zeroAnd(0.5, 400),
  s: zeroAnd(0.02, 10),
  ms: zeroAnd(10, 3000),
  us: zeroAnd(10_000, 3_000_000),
  "%": [...evenly(0, 100, 1), ...growing(110, 500)],
  "deg/s": zeroAnd(1, 300),
  "mrad/s": zeroAnd(1, 3000),
  rpm: [5, 10, 20, ...evenly(30, 1200, 30)],
  share: evenly(0, 1, 0.01),
  heat: zeroAnd(0.005, 1),
  times: evenly(0, 3, 0.05),
  factor: zeroAnd(0.2, 200),
  offset: zeroAnd(0.0003, 1),
};
const OTHERWISE = zeroAnd(0.05, 100);

/**
 * @param {string} unit
 * @returns {number[]}
 */
export function stopsIn(unit) {
  return STOPS[unit] ?? OTHERWISE;
}
