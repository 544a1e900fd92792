// A spread's size, in each of its units.

import { call } from "../library.js";
import { below, WEAPON_RULES } from "../settings/rules.js";
import { readNumber, TypingError } from "../settings/typed.js";
import { length, rounded } from "../ui/format.js";
import { growing } from "../ui/scales.js";

/** @import { Rule, Settings } from "../settings/rules.js" */

/** An angle stops at a right angle. @type {Record<string, { symbol: string, rule: Rule, stops: number[] }>} */
export const SIZE_UNITS = {
  degrees: { symbol: "°", rule: below(90), stops: growing(0.02, 20) },
  mrad: { symbol: "mrad", rule: below(1570.796), stops: growing(0.3, 300) },
  moa: { symbol: "MOA", rule: below(5400), stops: growing(1, 1000) },
  cm: { symbol: "cm", rule: WEAPON_RULES.size, stops: growing(1, 1000) },
};

/** All that the library's floats can be trusted for. */
const DIGITS = 6;

/** What each converted size came from, so that roundings never add up. @type {Map<string, Settings>} */
const sources = new Map();

/**
 * A size that is typed with another unit changes the unit too.
 * @param {string} text
 * @param {Settings} weapon
 * @returns {Settings}
 * @throws {TypingError}
 */
export function readSize(text, weapon) {
  const names = [...new Set([weapon.size_unit, ...Object.keys(SIZE_UNITS)])];
  const symbols = names.map((name) => SIZE_UNITS[name].symbol);
  const { value, unit } = readNumber(text, SIZE_UNITS[weapon.size_unit].rule, symbols);
  const size_unit = names[symbols.indexOf(unit)];
  const { rule } = SIZE_UNITS[size_unit];
  if (rule.read(value) === undefined) throw new TypingError(`Enter ${rule.wants}.`);
  return { ...unitChange(size_unit, weapon), size: value };
}

/**
 * The same size in another unit.
 * @param {string} size_unit
 * @param {Settings} weapon
 * @returns {Settings}
 */
export function withUnit(size_unit, weapon) {
  const source = sources.get(sizeText(weapon)) ?? weapon;
  const changes = unitChange(size_unit, weapon);
  const { size_at_m } = { ...weapon, ...changes };
  const isSource =
    source.size_unit === size_unit && (size_unit !== "cm" || source.size_at_m === size_at_m);
  const size = isSource ? source.size : rounded(sizeIn(size_unit, source, size_at_m), DIGITS);

  const { rule, symbol } = SIZE_UNITS[size_unit];
  if (rule.read(size) === undefined) {
    throw new TypingError(`That would be ${withSymbol(size, symbol)}, but must be ${rule.wants}.`);
  }
  sources.set(sizeText({ size, size_unit, size_at_m }), source);
  return { ...changes, size };
}

/**
 * @param {Settings} one
 * @param {Settings} other
 * @returns {boolean} Whether only a change of unit parts their sizes.
 */
export function isSameSize(one, other) {
  const [first, second] = [one, other].map((weapon) => sizeIn("mrad", weapon, "1"));
  return Math.abs(first - second) <= first * 10 ** (1 - DIGITS);
}

/**
 * @param {Settings} weapon
 * @returns {string}
 */
export function sizeText({ size, size_unit, size_at_m }) {
  const text = withSymbol(size, SIZE_UNITS[size_unit].symbol);
  return size_unit === "cm" ? `${text} at ${size_at_m} m` : text;
}

/**
 * @param {Settings} values A weapon, and the shared settings.
 * @returns {string} The size on the target, unless that is how it is given.
 */
export function sizeOnTarget(values) {
  const { size_unit, size_at_m, distance_m } = values;
  if (size_unit === "cm" && size_at_m === distance_m) return "";
  const radius = length(sizeIn("metres", values, distance_m));
  return `That is a radius of ${radius} at the target's ${distance_m} m.`;
}

/**
 * A size that becomes a length is measured where the target is.
 * @param {string} size_unit
 * @param {Settings} values
 * @returns {Settings}
 */
function unitChange(size_unit, values) {
  const becomesLength = size_unit === "cm" && values.size_unit !== "cm";
  return becomesLength ? { size_unit, size_at_m: values.distance_m } : { size_unit };
}

/**
 * @param {string} unit
 * @param {Settings} weapon
 * @param {string} distance_m Where a length is to be measured.
 * @returns {number}
 */
function sizeIn(unit, weapon, distance_m) {
  return call("convert_size", { ...weapon, distance_m })[unit][0];
}

/**
 * @param {string} size
 * @param {string} symbol
 * @returns {string}
 */
function withSymbol(size, symbol) {
  return `${size}${symbol === "°" ? "" : " "}${symbol}`;
}
