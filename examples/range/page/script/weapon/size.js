// A spread's size, in each of its units.

import { call } from "../library.js";
import { below, WEAPON_RULES } from "../settings/rules.js";
import { readNumber, TypingError } from "../settings/typed.js";
import { rounded } from "../ui/format.js";
import { growing } from "../ui/scales.js";

/** @import { Rule, Settings } from "../settings/rules.js" */

/** An angle stops at a right angle. @type {Record<string, { symbol: string, rule: Rule, stops: number[] }>} */
export const SIZE_UNITS = {
  degrees: { symbol: "°", rule: below(90), stops: growing(0.02, 20) },
  mrad: { symbol: "mrad", rule: below(1570.796), stops: growing(0.3, 300) },
  moa: { symbol: "MOA", rule: below(5400), stops: growing(1, 1000) },
  cm: { symbol: "cm", rule: WEAPON_RULES.size, stops: growing(1, 1000) },
};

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
  return { size: value, size_unit };
}

/**
 * The same size in another unit.
 * @param {string} size_unit
 * @param {Settings} weapon
 * @returns {Settings}
 */
export function withUnit(size_unit, weapon) {
  return { size_unit, size: rounded(call("describe_weapon", weapon)[size_unit][0], 4) };
}
