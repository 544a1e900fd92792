// A version 1 link has a weapon as separate keys. Opening it turns them into a file.

import { ask, Refusal } from "../library.js";
import { damaged } from "../settings/link.js";
import { VERSION_1_WEAPON } from "../settings/rules-version-1.js";
import { hashOf, withJson } from "./weapon.js";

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
  const {
    file: [file],
    sizes,
    aspects,
  } = ask("write_version_1_file", weapon).texts;
  const { size, size_unit, size_at_m, share_percent, stretch, radii, profile } = weapon;
  const shape = {
    capped: `, "max_sigmas": ${weapon.cap_sigmas}`,
    power: `, "exponent": ${weapon.exponent}`,
    curve: `, "radii": [${radii.replaceAll(",", ", ")}]`,
  }[profile];
  /** @type {(amount: string, aspect?: string) => string} */
  const spread = (amount, aspect) => {
    const holds = `${share_percent}% within ${amount} ${UNITS[size_unit] ?? `cm at ${size_at_m} m`}`;
    return `{ "${profile}": { "holds": "${holds}"${shape ?? ""}${aspect ? `, "aspect": ${aspect}` : ""} } }`;
  };
  const isKicked = weapon.drift_deg !== "0" || weapon.climb_deg !== "0";
  const wordings = {
    [weapon.pellets === "1" ? "spread" : "pellet_spread"]:
      stretch === "1"
        ? [spread(size)]
        : sizes.flatMap((each) => aspects.map((aspect) => spread(each, aspect))),
    kicks: isKicked ? [`[["${weapon.drift_deg} deg", "${weapon.climb_deg} deg"]]`] : [],
    kick_noise:
      weapon.shake_deg === "0" ? [] : [`{ "gaussian": { "sigma": "${weapon.shake_deg} deg" } }`],
  };
  const hash = hashOf({ file });
  return Object.entries(wordings).reduce((text, [name, jsons]) => {
    const plainer = jsons.find((json) => hasHash(withJson(text, name, json), hash));
    return plainer ? withJson(text, name, plainer) : text;
  }, file);
}

/**
 * @param {string} file
 * @param {string} hash
 * @returns {boolean}
 */
function hasHash(file, hash) {
  try {
    return hashOf({ file }) === hash;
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
