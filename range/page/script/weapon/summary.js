// A weapon in words.

import { SPREAD_KEYS } from "../file/table.js";
import { jsonAt, wordsOf } from "../file/text.js";
import { inWords, quantityOf } from "../file/terms.js";
import { spreadIn } from "../file/spread.js";
import { described, inEffect, nameOf } from "../file/weapon.js";
import { call } from "../library.js";
import { counted, rounded, titled } from "../ui/format.js";

/** @import { Settings } from "../settings/rules.js" */

/** @type {Record<string, string>} */
const PROFILES = { uniform: "Uniform disc", capped: "Capped Gaussian" };

/**
 * @param {string} profile
 * @returns {string}
 */
export function profileTitle(profile) {
  return PROFILES[profile] ?? titled(profile);
}

/**
 * @param {string} file
 * @returns {string} Its name, or else its profile.
 */
export function titleOf(file) {
  const spread = spreadIn(file, "spread") ?? spreadIn(file, "pellet_spread");
  return nameOf(file) || (spread ? profileTitle(spread.profile) : "No spread");
}

/**
 * @param {string} file
 * @param {string} name
 * @returns {string}
 */
export function spreadSummary(file, name) {
  const spread = spreadIn(file, name);
  if (!spread) return "None";
  const { profile, way, share, path } = spread;
  const size = inWords(quantityOf(spread.size));
  if (way === "holds") return `${share}% within ${size}`;
  if (way !== "width") return `${titled(SPREAD_KEYS[profile][way])} ${size}`;
  return `${size} by ${inWords(quantityOf(jsonAt(file, path("height")) ?? ""))}`;
}

/**
 * @param {Settings} weapon
 * @returns {string}
 */
export function rateSummary({ file, rate_rpm }) {
  const pellets = inEffect(file, "pellets.count");
  return `${pellets === "1" ? "" : `${pellets} pellets, `}${rate_rpm} rpm`;
}

/**
 * @param {Settings} weapon
 * @returns {string}
 */
export function patternSummary({ file }) {
  return titled(wordsOf(inEffect(file, "pellets.pattern")));
}

/**
 * What a spray reaches, which may be less than the settings allow.
 * @param {Settings} weapon
 * @returns {string}
 */
export function bloomSummary(weapon) {
  const { first, widest, tightest, peak } = call("measure_bloom", weapon);
  const [scale, shotsBefore] = widest[1] > 0 ? widest : tightest;
  if (shotsBefore > 0) return `${times(scale)} after ${counted(shotsBefore, "shot")}`;
  if (peak[0] === first[0]) return "Off";
  return weapon.spray_shots === "1" ? "None in single shots" : `None at ${weapon.rate_rpm} rpm`;
}

/**
 * @param {Settings} weapon
 * @returns {string} Nothing, if a spray reaches `bloom.max_scale`.
 */
export function bloomShortfall(weapon) {
  const [least, most] = ["min", "max"].map((end) => inEffect(weapon.file, `bloom.${end}_scale`));
  if (least === most) return "";
  const { widest, peak } = call("measure_bloom", weapon);
  if (times(widest[0]) === times(Number(most))) return "";
  const spray = `${counted(Number(weapon.spray_shots), "shot")} at ${weapon.rate_rpm} rpm`;
  return (
    `In a spray of ${spray}, the widest is ${times(widest[0])}. ` +
    `The rings reach ${times(peak[0])} just after it.`
  );
}

/**
 * @param {Settings} weapon
 * @returns {string}
 */
export function recoilSummary({ file }) {
  const { kicks, first_kick_deg, shake_deg } = described(file).numbers;
  /** @type {(degrees: number, way: string, otherWay?: string) => string} */
  const part = (degrees, way, otherWay) =>
    degrees ? `${rounded(Math.abs(degrees), 3)}° ${degrees < 0 ? otherWay : way}` : "";
  const [right, up] = first_kick_deg;
  const pattern =
    kicks[0] > 1 ? [`${kicks[0]} kicks`] : [part(up, "up", "down"), part(right, "right", "left")];
  return [...pattern, part(shake_deg[0], "shake")].filter(Boolean).join(", ") || "Off";
}

/**
 * @param {number} scale
 * @returns {string}
 */
function times(scale) {
  return `${rounded(scale, 3)}×`;
}
