// The example weapons, which `cargo xtask range` puts beside the page.

import { Refusal } from "../library.js";
import { described, nameOf } from "./weapon.js";

/** @import { Settings } from "../settings/rules.js" */

const USUAL_FIRING = { rate_rpm: "600", spray_shots: "10" };
/** A file has no fire rate. @type {Record<string, Settings>} */
const FIRING = {
  "heat-rifle.json": { rate_rpm: "500", spray_shots: "12" },
  "marksman-rifle.json": { rate_rpm: "60", spray_shots: "5" },
  "shotgun.json": { rate_rpm: "70", spray_shots: "2" },
  "tactical-rifle.json": { rate_rpm: "600", spray_shots: "30" },
  "tank.json": { rate_rpm: "8", spray_shots: "3" },
};

const names = (await fetched("weapons.txt")).split("\n").filter(Boolean);
const files = await Promise.all(names.map((name) => fetched(`weapons/${name}`)));

/** @type {{ title: string, settings: Settings }[]} */
export const PRESETS = names.flatMap((file_name, index) => {
  const file = files[index];
  if (!is3D(file)) return [];
  const settings = { file, file_name, ...(FIRING[file_name] ?? USUAL_FIRING) };
  return { title: nameOf(file) || file_name, settings };
});

/**
 * @param {string} path
 * @returns {Promise<string>}
 */
async function fetched(path) {
  const response = await fetch(new URL(`../../${path}`, import.meta.url));
  if (!response.ok) throw new Error(`${path} is missing`);
  return response.text();
}

/**
 * @param {string} file
 * @returns {boolean}
 */
function is3D(file) {
  try {
    return Boolean(described(file));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
