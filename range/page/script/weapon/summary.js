// A weapon in words.

import { changesTo, namesIn } from "../file/changes.js";
import { SPREAD_KEYS } from "../file/table.js";
import { jsonAt, wordsOf } from "../file/text.js";
import { inWords, quantityOf } from "../file/terms.js";
import { spreadIn } from "../file/spread.js";
import { described, inEffect, nameOf, rateOf } from "../file/weapon.js";
import { call } from "../library.js";
import { STANCES, stanceOf } from "../settings/stances.js";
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
  const size = spreadAsGiven(file, name);
  return changesTo(file, [name]).length > 0 ? `${size}, then changed` : size;
}

/**
 * @param {string} file
 * @param {string} name
 * @returns {string}
 */
function spreadAsGiven(file, name) {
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
export function rateSummary(weapon) {
  const pellets = inEffect(weapon.file, "pellets.count");
  return `${pellets === "1" ? "" : `${pellets} pellets, `}${rpm(weapon)}`;
}

/**
 * A file with modifiers has stances of its own, which the page's must not pass for.
 * @param {string} name
 * @param {Settings} weapon
 * @returns {boolean}
 */
export function offersStance(name, { file }) {
  return name === "Standing" || (name in STANCES && namesIn(file, "modifiers").length === 0);
}

/**
 * @param {Settings} weapon
 * @returns {string}
 */
export function stanceName(weapon) {
  const name = stanceOf(weapon);
  return offersStance(name, weapon) ? name : "Custom";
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
  const { first, widest, tightest, peak, is_in_sizes } = call("measure_bloom", weapon);
  const [scale, shotsBefore] = widest[1] > 0 ? widest : tightest;
  const size = is_in_sizes[0] ? `95% in ${rounded(scale, 3)}°` : times(scale);
  if (shotsBefore > 0) return `${size} after ${counted(shotsBefore, "shot")}`;
  if (peak[0] === first[0]) return is_in_sizes[0] ? "None from shots" : "Off";
  return weapon.spray_shots === "1" ? "None in single shots" : `None at ${rpm(weapon)}`;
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
export function recoilSummary({ file }) {
  const { kicks, first_kick_deg, shake_deg, flips } = described(file).numbers;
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
function rpm({ file, rate_rpm }) {
  return `${rounded(rateOf(file) || Number(rate_rpm), 4)} rpm`;
}

/**
 * @param {number} scale
 * @returns {string}
 */
function times(scale) {
  return `${rounded(scale, 3)}×`;
}
