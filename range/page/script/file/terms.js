// One value of a file, such as `3`, `"150 ms"` or `"12 cm at 50 m"`, in its designer's terms.

import { ask, call } from "../library.js";
import { wordsOf } from "./text.js";

/**
 * A bare number has an empty unit, and only a length is `at` a distance.
 * @typedef {{ unit: string, at?: string, atUnit?: string }} Term
 * @typedef {Term & { amount: string }} Quantity
 */

/**
 * One number in some words, and its place in them.
 * @typedef {{ amount: string, unit: string, start: number, end: number }} Amount
 */

/** @type {Term} */
export const BARE = { unit: "" };
/** @type {Term} */
export const DEGREES = { unit: "deg" };
/** @type {Term} */
export const RADIANS = { unit: "rad" };

/**
 * @param {string} json
 * @returns {Quantity}
 */
export function quantityOf(json) {
  const [size, distance] = amountsIn(json);
  const { amount = "", unit = "" } = size ?? {};
  return distance ? { amount, unit, at: distance.amount, atUnit: distance.unit } : { amount, unit };
}

/**
 * @param {string} json
 * @returns {Amount[]}
 */
export function amountsIn(json) {
  const { numbers, texts } = ask("read_amounts", { words: wordsOf(json) });
  return (texts.units ?? []).map((unit, index) => {
    const [start, end] = numbers.spans.slice(2 * index);
    return { amount: String(numbers.amounts[index]), unit, start, end };
  });
}

/**
 * Keeps the spelling and the spacing of all the rest.
 * @param {string} json
 * @param {string} amount
 * @param {number} index Which of its numbers to replace.
 * @returns {string}
 */
export function withAmount(json, amount, index = 0) {
  const [old, { start, end }] = [wordsOf(json), amountsIn(json)[index]];
  const words = old.slice(0, start) + amount + old.slice(end);
  return json.startsWith('"') ? JSON.stringify(words) : words;
}

/**
 * @param {string} amount
 * @param {Term} term
 * @returns {string} JSON.
 */
export function written(amount, { unit, at, atUnit }) {
  if (!unit) return amount;
  return `"${amount}${unit === "%" ? "" : " "}${unit}${at ? ` at ${at} ${atUnit}` : ""}"`;
}

/**
 * @param {string | number} amount
 * @param {Term} from
 * @param {Term} to
 * @param {{ rescale?: number[], reangle?: number[], sides?: number }} options See wasm/src/terms.rs.
 * @returns {number}
 */
export function converted(amount, from, to, options = {}) {
  const terms = Object.entries({ from, to }).flatMap(([side, { unit, at = "", atUnit = "" }]) => [
    [`${side}_unit`, unit],
    [`${side}_at`, at],
    [`${side}_at_unit`, atUnit],
  ]);
  return call("convert_amount", { amount, ...Object.fromEntries(terms), ...options }).amount[0];
}

/**
 * @param {string} unit
 * @returns {string} As the page shows it.
 */
export function symbolOf(unit) {
  return unit.replace(/^deg/, "°").replace(/^us$/, "µs");
}

/**
 * @param {Quantity} quantity
 * @returns {string}
 */
export function inWords({ amount, unit, at, atUnit }) {
  const size = `${amount}${["", "deg", "deg/s", "%"].includes(unit) ? "" : " "}${symbolOf(unit)}`;
  return at ? `${size} at ${at} ${atUnit}` : size;
}
