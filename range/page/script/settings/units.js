// The ways in which people spell each unit.

/**
 * Units of one kind differ only by a power of ten.
 * @typedef {{ symbol: string, kind: string, power: number, spelling: RegExp }} Unit
 */

/** @type {[string, string, number, RegExp][]} */
const ROWS = [
  ["", "count", 0, /^$/],
  ["k", "count", 3, /^(k|thousand)$/],
  ["million", "count", 6, /^million$/],
  ["shots", "shots", 0, /^(shot|round)s?$/],
  ["%", "share", 0, /^(%|per ?cent|pct)$/],
  ["×", "factor", 0, /^(×|x|\*|times)$/],
  ["σ", "sigmas", 0, /^(σ|sigmas?|sd)$/],
  ["rpm", "rate", 0, /^(rpm|(shots|rounds|rds)? ?(\/|per |a )min(ute)?)$/],
  ["°", "degrees", 0, /^([°º˚]|deg(ree)?s?)$/],
  ["MOA", "moa", 0, /^(moa|arcmin(ute)?s?)$/],
  ["mrad", "radians", -3, /^(mrads?|milliradians?)$/],
  ["rad", "radians", 0, /^rad(ian)?s?$/],
  ["mm", "length", -3, /^(mm|millimet(re|er)s?)$/],
  ["cm", "length", -2, /^(cm|centimet(re|er)s?)$/],
  ["m", "length", 0, /^(m|met(re|er)s?)$/],
  ["km", "length", 3, /^(km|kilomet(re|er)s?)$/],
  ["in", "inches", 0, /^(in|inch(es)?)$/],
  ["ft", "feet", 0, /^(ft|foot|feet)$/],
  ["yd", "yards", 0, /^(yds?|yards?)$/],
  ["°/s", "turning", 0, /^([°º˚]|deg(ree)?s?) ?(\/|per )s(ec(ond)?)?$/],
  ["µs", "time", -6, /^([uµμ]s|microseconds?)$/],
  ["ms", "time", -3, /^(ms|msecs?|milliseconds?)$/],
  ["s", "time", 0, /^(s|sec(ond)?s?)$/],
];

/** @type {Unit[]} */
const UNITS = ROWS.map(([symbol, kind, power, spelling]) => ({ symbol, kind, power, spelling }));

/**
 * @param {string} text
 * @returns {Unit | undefined}
 */
export function unitSpelled(text) {
  return UNITS.find(({ spelling }) => spelling.test(text.toLowerCase()));
}
