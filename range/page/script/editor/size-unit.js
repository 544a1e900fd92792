// The menu that gives a spread's size in another unit.

import { ANGLES, LENGTHS, SQUARES } from "../file/table.js";
import { converted, quantityOf, written } from "../file/terms.js";
import { DIGITS, partOf, sidesOf, spreadOf, termFor, withPart, withSize } from "../file/spread.js";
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
    offers: (unit, weapon) =>
      (unit !== "" || isVersion1(weapon)) &&
      termFor(spreadOf(weapon, name).way, { unit }).unit === unit,
    value: (weapon) => quantityOf(spreadOf(weapon, name).size).unit,
    hint: (values) => sizeOnTarget(name, values),
    read(unit, weapon) {
      const { way, size } = spreadOf(weapon, name);
      // A length goes back to the distance that it was first measured at.
      const term = termIn(unit, quantityOf(sources.get(size) ?? size), weapon);
      const sized = withSize(weapon, name, inTerm(size, term));
      const height = way === "width" && partOf(weapon, name, "height");
      return height ? withPart(sized, name, "height", inTerm(height, term)) : sized;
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
 * @param {Settings} weapon
 * @returns {string} The size on the target, unless that is how it is given.
 */
function sizeOnTarget(name, weapon) {
  const { distance_m } = weapon;
  const { profile, way, size } = spreadOf(weapon, name);
  const quantity = quantityOf(size);
  if (quantity.at === distance_m && quantity.atUnit === "m") return "";
  const onTarget = { unit: "m", at: distance_m, atUnit: "m" };
  const metres = converted(quantity.amount, quantity, onTarget, { sides: sidesOf(way) });
  const isToSide = SQUARES.includes(profile) && way !== "holds";
  const half = isToSide ? `${length(metres)} to each side` : `a radius of ${length(metres)}`;
  const span = way === "full" ? `${length(metres)} across` : half;
  return `That is ${span} at the target's ${distance_m} m.`;
}
