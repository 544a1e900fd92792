// Hit chance against distance, from the library.

import { call } from "../library.js";
import { growing, roundUp } from "../ui/scales.js";

/** @import { Settings } from "../settings/rules.js" */
/**
 * @typedef {object} Curve
 * @property {Map<number, number>} chances By distance, nearest first.
 * @property {number} evenOdds Where it falls to a half: 0 or infinite, if too far off to find.
 */
/**
 * `stops` are the distances that every curve has, the target's among them.
 * @typedef {{ near: number, far: number, stops: number[] }} Axis
 */

const MAX_GROUP_SHOTS = 300;
const VISIBLE_GAP = 0.005;

/**
 * @param {Settings} inputs
 * @returns {number} Where a first shot's chance falls to a half.
 */
export function firstEvenOdds(inputs) {
  return call("find_even_odds", { ...inputs, shots: 1 }).distance[0];
}

/**
 * @param {number} distance The target's.
 * @param {number[]} evenOdds
 * @returns {Axis} One that holds them all.
 */
export function axisAround(distance, evenOdds) {
  const marks = [distance, ...evenOdds.filter((each) => each > 0 && each < Infinity)];
  const near = Math.min(1, roundUp(Math.min(...marks), [1]) / 10);
  const far = roundUp(2 * Math.max(...marks));
  const round = growing(near, far).filter((_, index) => index % 2 === 0);
  return { near, far, stops: inOrder([...round, distance, far]) };
}

/**
 * @param {Axis} axis
 * @returns {number[]} Those of a first shot's curve, which is finer than the axis.
 */
export function fineDistances({ near, far, stops }) {
  return inOrder([...growing(near, far), ...stops]);
}

/**
 * @param {Settings} inputs
 * @param {number[]} distances
 * @returns {[number, number][]} Each, with a first shot's chance there.
 */
export function firstShotChances(inputs, distances) {
  const { chances } = call("plot_falloff", { ...inputs, shots: 1, distances });
  return distances.map((each, at) => [each, chances[at]]);
}

/**
 * This takes thousands of predictions, so it lets the page run between one distance and the next.
 * @param {Settings} inputs
 * @param {Axis} axis
 * @param {Curve} first
 * @param {() => boolean} isWanted
 * @returns {Promise<Curve | undefined>} Nothing, if it is the first shot's or is no longer wanted.
 */
export async function sprayCurve(inputs, { stops }, first, isWanted) {
  const group = { ...inputs, shots: Math.min(Number(inputs.group_shots), MAX_GROUP_SHOTS) };
  /** @type {() => Promise<boolean>} */
  const mayGoOn = () => new Promise((resume) => setTimeout(() => resume(isWanted())));

  /** @type {Curve["chances"]} */
  const chances = new Map();
  let differs = false;
  for (const distance of stops) {
    if (!(await mayGoOn())) return undefined;
    const [chance] = call("plot_falloff", { ...group, distances: [distance] }).chances;
    chances.set(distance, chance);
    differs ||= Math.abs(chance - (first.chances.get(distance) ?? 0)) > VISIBLE_GAP;
  }

  /** @type {number[]} */
  let bracket = [];
  while (differs && (await mayGoOn())) {
    const results = call("find_even_odds", { ...group, bracket });
    if (results.distance) return { chances, evenOdds: results.distance[0] };
    ({ bracket } = results);
  }
  return undefined;
}

/**
 * @param {number[]} distances
 * @returns {number[]}
 */
function inOrder(distances) {
  return [...new Set(distances)].sort((near, far) => near - far);
}
