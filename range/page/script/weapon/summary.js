// A weapon in words.

import { changesOf } from "../file/changes.js";
import { SPREAD_KEYS } from "../file/table.js";
import { wordsOf } from "../file/text.js";
import { inWords, quantityOf } from "../file/terms.js";
import { partOf, spreadIn } from "../file/spread.js";
import { described, inEffect, isDefault, nameOf, rateOf } from "../file/weapon.js";
import { call } from "../library.js";
import { counted, rounded, titled } from "../ui/format.js";

/** @import { Settings } from "../settings/rules.js" */

/** @type {Record<string, string>} */
const PROFILES = {
  uniform: "Uniform disc",
  capped: "Capped Gaussian",
  box: "Uniform square",
  triangular: "Triangular square",
};

/**
 * @param {string} profile
 * @returns {string}
 */
export function profileTitle(profile) {
  return PROFILES[profile] ?? titled(profile);
}

/**
 * @param {Settings} weapon
 * @returns {string} Its name, or else its profile.
 */
export function titleOf(weapon) {
  const spread = spreadIn(weapon, "spread") ?? spreadIn(weapon, "pellet_spread");
  return nameOf(weapon) || (spread ? profileTitle(spread.profile) : "No spread");
}

/**
 * @param {Settings} weapon
 * @returns {string}
 */
export function spreadSummary(weapon) {
  const size = spreadAsGiven(weapon, "spread");
  return changesOf(weapon, []).some(({ setting }) => setting.name === "spread")
    ? `${size}, then changed`
    : size;
}

/**
 * @param {Settings} weapon
 * @param {string} name
 * @returns {string}
 */
function spreadAsGiven(weapon, name) {
  const spread = spreadIn(weapon, name);
  if (!spread) return "None";
  const { profile, way, share } = spread;
  const size = inWords(quantityOf(spread.size));
  if (way === "holds") return `${share}% within ${size}`;
  if (way !== "width") return `${titled(SPREAD_KEYS[profile][way])} ${size}`;
  return `${size} by ${inWords(quantityOf(partOf(weapon, name, "height") ?? ""))}`;
}

/**
 * @param {Settings} weapon
 * @returns {string}
 */
export function rateSummary(weapon) {
  const pellets = inEffect(weapon, "pellets.count");
  return `${pellets === "1" ? "" : `${pellets} pellets, `}${rpm(weapon)}`;
}

/**
 * @param {Settings} weapon
 * @returns {string}
 */
export function patternSummary(weapon) {
  return titled(wordsOf(inEffect(weapon, "pellets.pattern")));
}

/**
 * What a spray reaches, which may be less than the settings allow.
 * @param {Settings} weapon
 * @returns {string}
 */
export function bloomSummary(weapon) {
  const { first, widest, tightest, peak, is_in_sizes } = call("measure_bloom", weapon);
  const [scale, shotsBefore] = widest[1] > 0 ? widest : tightest;
  const size = is_in_sizes[0] ? `95% in ${rounded(scale, 3)}°` : times(scale);
  if (shotsBefore > 0) return `${size} after ${counted(shotsBefore, "shot")}`;
  if (peak[0] === first[0]) return hasRoomToBloom(weapon) ? "None: shots add no heat" : "Off";
  return weapon.spray_shots === "1" ? "None in single shots" : `None at ${rpm(weapon)}`;
}

/**
 * @param {Settings} weapon
 * @returns {string} Nothing, if a spray reaches `bloom.max_scale`.
 */
export function bloomShortfall(weapon) {
  const [least, most] = ["min", "max"].map((end) => inEffect(weapon, `bloom.${end}_scale`));
  if (least === most) return "";
  const { first, widest, peak } = call("measure_bloom", weapon);
  if (times(widest[0]) === times(Number(most))) return "";
  if (peak[0] === first[0]) return "No shot blooms until you set Heat per shot, below.";
  const spray = `${counted(Number(weapon.spray_shots), "shot")} at ${rpm(weapon)}`;
  return (
    `In a spray of ${spray}, the widest is ${times(widest[0])}. ` +
    `The rings reach ${times(peak[0])} just after it.`
  );
}

/**
 * @param {Settings} weapon
 * @returns {string}
 */
export function recoilSummary(weapon) {
  const { kicks, first_kick_deg, shake_deg, flips } = described(weapon).numbers;
  /** @type {(degrees: number, way: string, otherWay?: string) => string} */
  const part = (degrees, way, otherWay) =>
    degrees ? `${rounded(Math.abs(degrees), 3)}° ${degrees < 0 ? otherWay : way}` : "";
  const [right, up] = first_kick_deg;
  const aside = flips[0] ? part(Math.abs(right), "sideways") : part(right, "right", "left");
  const pattern = kicks[0] > 1 ? [`${kicks[0]} kicks`] : [part(up, "up", "down"), aside];
  return [...pattern, part(shake_deg[0], "shake")].filter(Boolean).join(", ") || "Off";
}

/**
 * @param {Settings} weapon
 * @returns {string}
 */
export function rpm(weapon) {
  return `${rounded(rateOf(weapon) || Number(weapon.rate_rpm), 4)} rpm`;
}

/**
 * @param {number} scale
 * @returns {string}
 */
function times(scale) {
  return `${rounded(scale, 3)}×`;
}

/**
 * @param {Settings} weapon
 * @returns {boolean}
 */
function hasRoomToBloom(weapon) {
  const isScaled = inEffect(weapon, "bloom.max_scale") !== inEffect(weapon, "bloom.min_scale");
  return (
    isScaled || !isDefault(weapon, "bloom.scale_curve") || !isDefault(weapon, "bloom.max_size")
  );
}
