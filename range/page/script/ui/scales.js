// Round numbers, for sliders and axes.

import { rounded } from "./format.js";

const FINE = [1, 1.1, 1.2, 1.4, 1.6, 1.8, 2, 2.2, 2.5, 2.8, 3, 3.5, 4, 4.5, 5, 5.5, 6, 7, 8, 9];

/**
 * @param {number} min
 * @param {number} max
 * @param {number} step
 * @returns {number[]}
 */
export function evenly(min, max, step) {
  const length = Math.floor((max - min) / step + 1e-9) + 1;
  return Array.from({ length }, (_, index) => Number((min + index * step).toFixed(9)));
}

/**
 * Steps that grow with the value.
 * @param {number} min
 * @param {number} max
 * @returns {number[]}
 */
export function growing(min, max) {
  const decades = evenly(Math.floor(Math.log10(min)), Math.ceil(Math.log10(max)), 1);
  const values = decades.flatMap((power) => FINE.map((step) => rounded(step * 10 ** power, 3)));
  return values.map(Number).filter((value) => min <= value && value <= max);
}

/**
 * The least number from `value` up that is one of `steps` times a power of ten.
 * @param {number} value
 * @param {number[]} steps
 * @returns {number}
 */
export function roundUp(value, steps = [1, 2, 5]) {
  const decade = 10 ** Math.floor(Math.log10(value));
  return (steps.find((step) => step * decade >= value) ?? 10) * decade;
}
