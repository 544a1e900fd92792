// The units that a field may be typed in. The library knows how those of a file are spelled.

import { ask } from "../library.js";

/** A size is in some one unit of its kind. @typedef {{ kind: string, size: number }} Unit */

/** Those that no file has. @type {[string, number, RegExp][]} */
const OWN = [
  ["count", 1, /^$/],
  ["shots", 1, /^(shot|round)s?$/],
  ["factor", 1, /^(×|x|\*|times)$/],
  ["sigmas", 1, /^(σ|sigmas?|sd)$/],
  ["rate", 1, /^(rpm|(shots|rounds|rds)? ?(\/|per |a )min(ute)?)$/],
];

/**
 * @param {string} words
 * @returns {Unit | undefined}
 */
export function unitSpelled(words) {
  const own = OWN.find(([, , spelling]) => spelling.test(words.toLowerCase()));
  if (own) return { kind: own[0], size: own[1] };
  const { texts, numbers } = ask("read_unit", { words });
  return texts.kind && { kind: texts.kind[0], size: numbers.size[0] };
}

/**
 * @param {Unit | undefined} from
 * @param {Unit | undefined} to
 * @returns {number | undefined} How many of the second make one of the first, if any do.
 */
export function ratioBetween(from, to) {
  if (from?.kind === "share" && to?.kind === "factor") return from.size;
  return from && from.kind === to?.kind ? from.size / to.size : undefined;
}

/**
 * Only a power of ten leaves the digits as they were typed.
 * @param {Unit | undefined} from
 * @param {Unit | undefined} to
 * @returns {number | undefined} The one that leads between them, if there is one.
 */
export function powerBetween(from, to) {
  const power = Math.log10(ratioBetween(from, to) ?? NaN);
  return Math.abs(power - Math.round(power)) < 1e-6 ? Math.round(power) : undefined;
}
