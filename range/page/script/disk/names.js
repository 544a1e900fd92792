// What a weapon's file is called once the weapon is renamed.

import { PRESETS } from "../file/presets.js";
import { nameOf } from "../file/weapon.js";
import { currentOrigins } from "./origins.js";

/** @import { Settings } from "../settings/rules.js" */

/** Of four bytes each, they fit any file system. */
const MAX_LETTERS = 60;
const UNNAMED = "weapon.json";

/**
 * A path that the page chose follows the name. A game finds the user's own file by its path, so
 * that stays, as does one that was typed.
 * @param {Settings} weapon Before it is renamed.
 * @param {string} lane
 * @param {string} name
 * @returns {string}
 */
export function pathAfterRename(weapon, lane, name) {
  const path = weapon.file_name;
  const chosen = [UNNAMED, pathFor(nameOf(weapon)), ...PRESETS.map((it) => it.settings.file_name)];
  return chosen.includes(path) && currentOrigins()[lane].path !== path ? pathFor(name) : path;
}

/**
 * @param {string} name
 * @returns {string}
 */
function pathFor(name) {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return words ? `${[...words.join("-")].slice(0, MAX_LETTERS).join("")}.json` : UNNAMED;
}
