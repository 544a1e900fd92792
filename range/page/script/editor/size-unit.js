// The menu that gives a spread's size in another unit.

import { ANGLES, LENGTHS, SQUARES } from "../file/table.js";
import { jsonAt } from "../file/text.js";
import { converted, quantityOf, written } from "../file/terms.js";
import { DIGITS, sidesOf, spreadOf, termFor, withPart, withSize } from "../file/spread.js";
import { isVersion1 } from "../file/weapon.js";
import { length, rounded } from "../ui/format.js";
import { termIn } from "./amount-field.js";

/** @import { Term } from "../file/terms.js" */
/** @import { Settings } from "../settings/rules.js" */
/** @import { Field } from "../ui/field.js" */

/** What each converted size came from, so that roundings never add up. @type {Map<string, string>} */
const sources = new Map();

/**
 * @param {string} name The spread's.
 * @returns {Field}
 */
export function unitField(name) {
  return {
    key: `${name}.unit`,
    label: "Unit",
    choices: Object.fromEntries([
      ...ANGLES.map((unit) => [unit, unit === "deg" ? "Degrees" : unit]),
      ...LENGTHS.map((unit) => [unit, `${unit} at a distance`]),
      ["", "Offset one unit ahead"],
    ]),
    offers: (unit, { file }) =>
      (unit !== "" || isVersion1(file)) &&
      termFor(spreadOf(file, name).way, { unit }).unit === unit,
    value: ({ file }) => quantityOf(spreadOf(file, name).size).unit,
    hint: (values) => sizeOnTarget(name, values),
    read(unit, values) {
      const { way, size, path } = spreadOf(values.file, name);
      const term = termIn(unit, quantityOf(size), values);
      const file = withSize(values.file, name, inTerm(size, term));
      const height = way === "width" && jsonAt(file, path("height"));
      return { file: height ? withPart(file, name, "height", inTerm(height, term)) : file };
    },
  };
}

/**
 * @param {string} json
 * @param {Term} term
 * @returns {string}
 */
function inTerm(json, term) {
  const source = sources.get(json) ?? json;
  const old = quantityOf(source);
  if (written("1", old) === written("1", term)) return source;
  const result = written(rounded(converted(old.amount, old, term), DIGITS), term);
  sources.set(result, source);
  return result;
}

/**
 * @param {string} name
 * @param {Settings} values
 * @returns {string} The size on the target, unless that is how it is given.
 */
function sizeOnTarget(name, { file, distance_m }) {
  const { profile, way, size } = spreadOf(file, name);
  const quantity = quantityOf(size);
  if (quantity.at === distance_m && quantity.atUnit === "m") return "";
  const onTarget = { unit: "m", at: distance_m, atUnit: "m" };
  const metres = converted(quantity.amount, quantity, onTarget, { sides: sidesOf(way) });
  const isToSide = SQUARES.includes(profile) && way !== "holds";
  const half = isToSide ? `${length(metres)} to each side` : `a radius of ${length(metres)}`;
  const span = way === "full" ? `${length(metres)} across` : half;
  return `That is ${span} at the target's ${distance_m} m.`;
}
