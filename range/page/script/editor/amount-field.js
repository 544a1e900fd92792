// A field for one number of a file. It shows and keeps the unit that the designer wrote.

import { ANGLES, AT, LENGTHS } from "../file/table.js";
import {
  BARE,
  converted,
  inWords,
  quantityOf,
  RADIANS,
  symbolOf,
  withAmount,
  written,
} from "../file/terms.js";
import { ownTerm, withUnit } from "../file/weapon.js";
import { withLimitsIn } from "../file/wording.js";
import { readNumber, TypingError } from "../settings/typed.js";
import { textOf, withoutNoun } from "../ui/field.js";
import { stopsIn } from "./stops.js";

/** @import { Term } from "../file/terms.js" */
/** @import { Weapon } from "../file/weapon.js" */
/** @import { Rule } from "../settings/rule.js" */
/** @import { Settings } from "../settings/rules.js" */
/** @import { Field } from "../ui/field.js" */
/**
 * A place in a file.
 * @typedef {object} Slot
 * @property {string | ((weapon: Weapon) => string)} measure What a bare number is there: a unit of
 *   the library's table, a `share` of 1, a `ratio`, a change's `times`, or a `time` that needs a unit.
 * @property {(weapon: Weapon) => string} get Its JSON.
 * @property {(weapon: Weapon, json: string) => Weapon} set
 * @property {string | ((weapon: Weapon) => string)} [setting] The one whose offsets it is in.
 * @property {(weapon: Weapon) => Weapon} [clear] Leaves it out, if it may be.
 * @property {boolean} [isWhole]
 * @property {number} [max] Of a bare number.
 */

/** What a bare number is shown with. @type {Record<string, string>} */
const BARE_SYMBOLS = {
  factor: "×",
  ratio: "×",
  times: "×",
  heat: "",
  share: "",
  offset: "",
  us: "µs",
  "offset/s": "/s",
};
/** The units that typing can change to. The first of each kind is the one taken. @type {Record<string, string[]>} */
const OTHER_UNITS = {
  factor: ["", "%"],
  times: ["", "%"],
  heat: ["%"],
  share: ["%"],
  rpm: ["rpm", "/s", "ms", "s"],
  offset: [...new Set([...ANGLES, "cm", ...LENGTHS])],
  "offset/s": ANGLES.map((angle) => `${angle}/s`),
};
/** No larger number is meant, so "1.500" has one meaning. @type {Record<string, number>} */
const LARGEST = { deg: 360, rad: 7, s: 999 };

const DISTANCE_PART = new RegExp(`\\s+(?:${AT.join("|")})\\s+(.*)`, "i");

/** @type {Rule} */
const DISTANCE = {
  kind: "number",
  wants: "a distance above 0",
  read: (text) => (Number(text) > 0 && Number(text) < Infinity ? text : undefined),
};

/**
 * @param {Field} field
 * @param {Slot} slot
 * @returns {Field & Required<Pick<Field, "value" | "read">>}
 */
export function amountField(field, slot) {
  const { set, clear } = slot;
  /** @type {(weapon: Weapon) => string} */
  const measureIn = (weapon) => textOf(slot.measure, weapon);
  /** @type {Slot["get"]} */
  const get = (weapon) => withUnit(weapon, slot.get(weapon), measureIn(weapon));
  /** @type {(weapon: Weapon) => string} */
  const unitIn = (weapon) => quantityOf(get(weapon)).unit;

  /** @type {NonNullable<Field["read"]>} */
  const read = (text, weapon) => {
    if (clear && text.trim() === "") return clear(weapon);
    const [old, measure] = [quantityOf(get(weapon)), measureIn(weapon)];
    const [size, distance] = withoutNoun(text, textOf(field.label, weapon)).split(DISTANCE_PART);
    const units = [...new Set([old.unit, ...(OTHER_UNITS[measure] ?? [])])];
    const symbols = units.map((unit) => symbolIn(measure, unit));
    const rule = ruleFor({ ...slot, measure }, old.unit);
    const typed = readNumber(size, rule, symbols);
    if (!Number.isFinite(Number(typed.value))) throw new TypingError(`Enter ${rule.wants}.`);

    const unit = units[symbols.indexOf(typed.unit)];
    if (unit === old.unit && !distance) return set(weapon, withAmount(get(weapon), typed.value));
    const term = termIn(unit, old, weapon);
    if (distance && !term.at) throw new TypingError('Only a length is "at" a distance.');
    const at = distance ? readDistance(distance, term.atUnit ?? "") : {};
    return set(weapon, written(typed.value, { ...term, ...at }));
  };

  return {
    value: (weapon) => quantityOf(get(weapon)).amount,
    unit: (weapon) => symbolIn(measureIn(weapon), unitIn(weapon)),
    stops: (weapon) => stopsIn(unitIn(weapon) || measureIn(weapon)),
    read,
    explain: (why, weapon) => withLimitsFor(why, weapon, slot, quantityOf(get(weapon))),
    ...field,
  };
}

/**
 * @param {string} why A refusal, with any limits in the library's unit.
 * @param {Weapon} weapon
 * @param {Slot} slot
 * @param {Term} shown
 * @returns {string}
 */
function withLimitsFor(why, weapon, slot, shown) {
  const [measure, setting] = [slot.measure, slot.setting].map((it) => textOf(it, weapon));
  if (measure === "rpm") return withLimitsIn(why, Number, " rpm");
  if (measure === "us" || measure === "time") return withLimitsIn(why, Number, " µs");
  if (!shown.unit) return withLimitsIn(why, Number, "");
  const offsets = measure === "offset" && setting ? ownTerm(weapon, setting) : BARE;
  const from = measure === "offset/s" ? RADIANS : offsets;
  const to = { ...shown, unit: shown.unit.replace("/s", "") };
  return withLimitsIn(
    why,
    (limit) => converted(limit, from, to),
    inWords({ ...shown, amount: "" }),
  );
}

/**
 * @param {string} measure
 * @param {string} unit
 * @returns {string}
 */
function symbolIn(measure, unit) {
  return unit ? symbolOf(unit) : (BARE_SYMBOLS[measure] ?? measure);
}

/**
 * A size that becomes a length is measured where the target is.
 * @param {string} unit
 * @param {Term} old
 * @param {Settings} values
 * @returns {Term}
 */
export function termIn(unit, { at, atUnit }, { distance_m }) {
  return LENGTHS.includes(unit) ? { unit, at: at ?? distance_m, atUnit: atUnit ?? "m" } : { unit };
}

/**
 * @param {string} text
 * @param {string} usualUnit
 * @returns {{ at: string, atUnit: string }}
 * @throws {TypingError}
 */
export function readDistance(text, usualUnit) {
  const { value, unit } = readNumber(text, DISTANCE, [...new Set([usualUnit, "m", ...LENGTHS])]);
  if (!DISTANCE.read(value)) throw new TypingError(`Enter ${DISTANCE.wants}.`);
  return { at: value, atUnit: unit };
}

/**
 * This only guides the reading of what is typed. The library judges the value.
 * @param {Slot} slot
 * @param {string} unit
 * @returns {Rule}
 */
function ruleFor({ measure, isWhole, max = Infinity }, unit) {
  const largest = unit ? (LARGEST[unit] ?? Infinity) : max;
  const isCount = isWhole && (measure !== "us" || ["", "us"].includes(unit));
  return {
    kind: isCount ? "whole" : "number",
    isMostlyWhole: ["ms", "rpm"].includes(unit),
    wants: isCount ? "a whole number" : "a number",
    read: (text) => (Math.abs(Number(text)) <= largest ? text : undefined),
  };
}
