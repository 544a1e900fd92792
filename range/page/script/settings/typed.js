// Numbers as people type and paste them, turned into the plain text that a link holds.

import { rounded } from "../ui/format.js";
import { powerBetween, ratioBetween, unitSpelled } from "./units.js";

/** @import { Rule } from "./rule.js" */
/** @typedef {{ value: string, unit: string }} Typed */

const NUMBER = /^([x×])? ?([-+]?) ?([.,]?\d(?:[\d.,' ]*\d)?)[.,]?(?:e([-+]?\d{1,4}))? ?(.*)$/i;
/** Digits in threes, and then perhaps a fraction after some other mark. */
const GROUPED = /^([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const UNGROUPED = /^\d*[.,]?\d+$/;
/** Words for a power of ten, which may come before any unit. */
const MULTIPLE = /^(?:(k|thousand)|million)(?: |$)/i;
/** Those that a number keeps when it is brought into another unit. */
const CONVERTED_DIGITS = 7;

/** Its message is for the user. */
export class TypingError extends Error {}

/**
 * @param {string} text
 * @param {Rule} rule
 * @param {string[]} units Those that the number may be in. A bare number is in the first.
 * @returns {Typed} What the rule accepts, or a number outside it.
 * @throws {TypingError}
 */
export function readNumber(text, rule, units) {
  const parts = NUMBER.exec(tidied(text));
  if (!parts) throw new TypingError(`Enter ${rule.wants}.`);
  const [, prefix = "", sign, digits, exponent = "0", suffix] = parts;
  const multiple = MULTIPLE.exec(suffix);
  const { unit, power: own, ratio } = readUnit(prefix + suffix.replace(MULTIPLE, ""), rule, units);
  const power = own + (multiple ? (multiple[1] ? 3 : 6) : 0);
  /** @type {(plain: string) => string} */
  const valueOf = (plain) => {
    const value = Number(`${sign}${plain}e${Number(exponent) + power}`);
    return ratio ? rounded(value * ratio, CONVERTED_DIGITS) : String(value);
  };

  const grouped = GROUPED.exec(digits);
  const large = grouped && `${grouped[1].replace(/\D/g, "")}.${grouped[3] ?? ""}`;
  const small = UNGROUPED.test(digits) ? digits.replace(",", ".") : null;
  const plain = small ?? large;
  if (plain === null) throw new TypingError(`"${digits}" is not one number. Enter ${rule.wants}.`);
  if (small === null || large === null) return { value: valueOf(plain), unit };

  // One mark before three digits. A whole number has no use for a fraction.
  const isWhole = rule.kind === "whole" || (rule.isMostlyWhole && digits.endsWith("000"));
  if (isWhole && power + Number(exponent) === 0) {
    return { value: valueOf(large), unit };
  }
  // The page itself writes a point before a fraction, but never a zero after one.
  const mayBeLarge = digits.endsWith("0") && rule.read(valueOf(large)) !== undefined;
  if (digits.includes(".") && !mayBeLarge) return { value: valueOf(small), unit };
  const [low, high] = [small, large].map((each) => Number(sign + each));
  throw new TypingError(`"${sign}${digits}" could be ${low} or ${high}. Enter one of those.`);
}

/**
 * @param {string} text
 * @returns {string} The numbers, with only commas between.
 * @throws {TypingError}
 */
export function readList(text) {
  const list = tidied(text).replace(/^[[({ ]+|[\])},; ]+$/g, "");
  if (list.includes(";")) return list.replaceAll(",", ".").replaceAll(";", ",");

  // Where spaces part the numbers and none has a point, a comma may be standing in for one.
  const doubtful = list.includes(" ") && !list.includes(".") && /\d+,\d+/.exec(list);
  if (doubtful) {
    const [pair] = doubtful;
    throw new TypingError(
      `"${pair}" could be one number or two. ` +
        `Enter "${pair.replace(",", ".")}" or "${pair.replace(",", ", ")}".`,
    );
  }
  return list.split(/ ?, ?| /).join(",");
}

/**
 * @param {string} text
 * @param {Rule} rule
 * @param {string[]} units
 * @returns {{ unit: string, power: number, ratio?: number }} One of `units`, and the power of ten
 *   that leads to it, or else the ratio.
 * @throws {TypingError}
 */
function readUnit(text, rule, units) {
  if (text === "") return { unit: units[0], power: 0 };
  const isKnown = (/** @type {string} */ unit) => unitSpelled(unit) !== undefined;
  const exact = units.find((unit) => !isKnown(unit) && unit.toLowerCase() === text.toLowerCase());
  if (exact) return { unit: exact, power: 0 };
  const typed = unitSpelled(text.replace(/\.$/, ""));
  // A percentage stays one where it may.
  for (const unit of typed?.kind === "share" && units.includes("%") ? ["%"] : units) {
    const power = powerBetween(typed, unitSpelled(unit));
    if (power !== undefined) return { unit, power };
  }
  const ratio = ratioBetween(typed, unitSpelled(units[0]));
  if (ratio !== undefined) return { unit: units[0], power: 0, ratio };
  if (!/^[^\d.,+-]+$/.test(text)) throw new TypingError(`Enter ${rule.wants}.`);
  const names = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(units.filter(Boolean));
  const takes = names ? `is in ${names}` : "has no unit";
  throw new TypingError(`This ${takes}, so it cannot take "${text}".`);
}

/**
 * Undoes what word processors, web pages and East Asian keyboards do to a number.
 * @param {string} text
 * @returns {string}
 */
function tidied(text) {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[’_]/g, "'")
    .replace(/\s+/g, " ")
    .trim();
}
