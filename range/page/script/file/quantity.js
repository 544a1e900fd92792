// One value of a file, such as `3`, `"150 ms"` or `"12 cm at 50 m"`, in its designer's terms.

import { call } from "../library.js";
import { unitNamed } from "./format.js";
import { wordsOf } from "./json.js";

/**
 * A bare number has an empty unit, and only a length is `at` a distance.
 * @typedef {{ unit: string, at?: string, atUnit?: string }} Term
 * @typedef {Term & { amount: string }} Quantity
 */

const AMOUNT = /(?:−\s*)?[-+]?[\d.]+(?:e[-+]?\d+)?/gi;

/** @type {Term} */
export const BARE = { unit: "" };
/** @type {Term} */
export const DEGREES = { unit: "deg" };

/**
 * @param {string} json
 * @returns {Quantity}
 */
export function quantityOf(json) {
  const words = wordsOf(json);
  const [amount, at] = amountsIn(words);
  const [, unit = "", atUnit = ""] = words.split(AMOUNT).map((part) => part.trim());
  if (at === undefined) return { amount, unit: unitNamed(unit) };
  return { amount, unit: unitNamed(unit.replace(/\s+at$/i, "")), at, atUnit: unitNamed(atUnit) };
}

/**
 * @param {string} words
 * @returns {string[]}
 */
export function amountsIn(words) {
  return (words.match(AMOUNT) ?? []).map((it) => String(Number(it.replace(/−\s*/, "-"))));
}

/**
 * Keeps the spelling and the spacing of all the rest.
 * @param {string} json
 * @param {string} amount
 * @param {number} index Which of its numbers to replace.
 * @returns {string}
 */
export function withAmount(json, amount, index = 0) {
  let seen = 0;
  const words = wordsOf(json).replace(AMOUNT, (old) => (seen++ === index ? amount : old));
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
 * @param {{ rescale?: number[], sides?: number }} options See wasm/src/terms.rs.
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
  const size = `${amount}${["", "deg"].includes(unit) ? "" : " "}${symbolOf(unit)}`;
  return at ? `${size} at ${at} ${atUnit}` : size;
}
