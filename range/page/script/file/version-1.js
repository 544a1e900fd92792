// A version 1 link has a weapon as separate keys. Opening it turns them into a file.

import { ask, Refusal } from "../library.js";
import { damaged } from "../settings/link.js";
import { VERSION_1_WEAPON } from "../settings/rules-version-1.js";
import { hashOf, withSetting } from "./weapon.js";

/** @import { Settings } from "../settings/rules.js" */

/** @type {Record<string, string>} */
const UNITS = { degrees: "deg", mrad: "mrad", moa: "MOA" };

/**
 * @param {Settings} link
 * @param {string} lane
 * @returns {string} A file with the same shots.
 * @throws {import("../settings/link.js").LinkError}
 */
export function fileOfVersion1(link, lane) {
  const keys = Object.keys(VERSION_1_WEAPON);
  const weapon = Object.fromEntries(keys.map((key) => [key, link[`${lane}.${key}`]]));
  try {
    return fileOf(weapon);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw damaged(`Weapon ${lane.toUpperCase()} ${explained(error, weapon)}.`);
  }
}

/**
 * The library writes the file. The link's own terms then go back in, where they keep the hash.
 * @param {Settings} weapon
 * @returns {string}
 */
function fileOf(weapon) {
  const [file] = ask("write_version_1_file", weapon).texts.file;
  const name = weapon.pellets === "1" ? "spread" : "pellet_spread";
  const { size, size_unit, size_at_m, share_percent, stretch, radii } = weapon;
  const extent = `${size} ${UNITS[size_unit] ?? `cm at ${size_at_m} m`}`;
  const shape = {
    capped: `, "max_sigmas": ${weapon.cap_sigmas}`,
    power: `, "exponent": ${weapon.exponent}`,
    curve: `, "radii": [${radii.replaceAll(",", ", ")}]`,
  }[weapon.profile];
  const spread = `{ "holds": "${share_percent}% within ${extent}"${shape ?? ""} }`;
  const isKicked = weapon.drift_deg !== "0" || weapon.climb_deg !== "0";
  const terms = {
    ...(stretch === "1" ? { [name]: `{ "${weapon.profile}": ${spread} }` } : {}),
    ...(isKicked ? { kicks: `[["${weapon.drift_deg} deg", "${weapon.climb_deg} deg"]]` } : {}),
    ...(weapon.shake_deg === "0"
      ? {}
      : { kick_noise: `{ "gaussian": { "sigma": "${weapon.shake_deg} deg" } }` }),
  };
  return Object.entries(terms).reduce((text, [setting, json]) => {
    const plainer = withSetting(text, setting, json);
    return hasHash(plainer, hashOf(file)) ? plainer : text;
  }, file);
}

/**
 * @param {string} file
 * @param {string} hash
 * @returns {boolean}
 */
function hasHash(file, hash) {
  try {
    return hashOf(file) === hash;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/**
 * @param {Refusal} refusal
 * @param {Settings} weapon
 * @returns {string}
 */
function explained({ argument, message }, weapon) {
  if (argument === "half_angle") return "needs each angle to be 0, or from 1e-10° to below 90°";
  if (argument !== "share") return `cannot be built: ${message}`;
  return weapon.profile === "gaussian"
    ? "needs a share below 100% to be Gaussian, since a Gaussian has no rim"
    : "would put that whole share dead centre, so it has no size to set";
}
