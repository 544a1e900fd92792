// The example weapons, which `cargo xtask range` puts in the page.

import { Refusal } from "../library.js";
import { described, nameOf } from "./weapon.js";

/** @import { Settings } from "../settings/rules.js" */

const USUAL_SPRAY = "10";
/** A file does not say how long a spray is. @type {Record<string, string>} */
const SPRAYS = {
  "heat-rifle.json": "12",
  "marksman-rifle.json": "5",
  "shotgun.json": "2",
  "tactical-rifle.json": "30",
  "tank.json": "3",
};

/** Their texts, by name. @type {Record<string, string>} */
const files = await (await fetch(import.meta.resolve("../../presets.json"))).json();

/** @type {{ title: string, settings: Settings }[]} */
export const PRESETS = Object.entries(files).flatMap(([file_name, file]) => {
  if (!is3D(file)) return [];
  const settings = { file, file_name, spray_shots: SPRAYS[file_name] ?? USUAL_SPRAY };
  return { title: nameOf({ file }) || file_name, settings };
});

/**
 * @param {string} file
 * @returns {boolean}
 */
function is3D(file) {
  try {
    return Boolean(described({ file }));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
