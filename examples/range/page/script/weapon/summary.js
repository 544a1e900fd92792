// A weapon in words.

import { call } from "../library.js";
import { PRESETS } from "../settings/presets.js";
import { counted, rounded } from "../ui/format.js";
import { isSameSize, sizeText } from "./size.js";

/** @import { Settings } from "../settings/rules.js" */

/**
 * @param {Settings} weapon
 * @returns {string | undefined} The name of the preset that it still is, in whatever unit.
 */
export function presetOf(weapon) {
  return Object.entries(PRESETS).find(
    ([, preset]) =>
      Object.keys(preset).every((key) => key.startsWith("size") || preset[key] === weapon[key]) &&
      isSameSize(preset, weapon),
  )?.[0];
}

/**
 * @param {Settings} weapon
 * @returns {string}
 */
export function spreadSummary(weapon) {
  return `${weapon.share_percent}% within ${sizeText(weapon)}`;
}

/**
 * @param {Settings} weapon
 * @returns {string}
 */
export function rateSummary({ pellets, rate_rpm }) {
  return `${pellets === "1" ? "" : `${pellets} pellets, `}${rate_rpm} rpm`;
}

/**
 * What a spray reaches, which may be less than the settings allow.
 * @param {Settings} weapon
 * @returns {string}
 */
export function bloomSummary(weapon) {
  if (weapon.bloom_scale === "1") return "Off";
  const { widest, shots_before } = call("measure_bloom", weapon);
  if (shots_before[0] > 0) return `${times(widest[0])} after ${counted(shots_before[0], "shot")}`;
  return weapon.spray_shots === "1" ? "None in single shots" : `None at ${weapon.rate_rpm} rpm`;
}

/**
 * @param {Settings} weapon
 * @returns {string} Nothing, if a spray reaches the full bloom.
 */
export function bloomShortfall(weapon) {
  const { widest, peak } = call("measure_bloom", weapon);
  if (times(widest[0]) === times(Number(weapon.bloom_scale))) return "";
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
export function recoilSummary({ climb_deg, drift_deg, shake_deg }) {
  const parts = [
    [climb_deg, "up", "down"],
    [drift_deg, "right", "left"],
    [shake_deg, "shake"],
  ]
    .filter(([degrees]) => degrees !== "0")
    .map(([degrees, way, otherWay]) =>
      degrees.startsWith("-") ? `${degrees.slice(1)}° ${otherWay}` : `${degrees}° ${way}`,
    );
  return parts.join(", ") || "Off";
}

/**
 * @param {number} scale
 * @returns {string}
 */
function times(scale) {
  return `${rounded(scale, 3)}×`;
}
