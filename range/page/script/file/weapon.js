// A weapon is its file's text. These read and change one setting of it.

import { ask } from "../library.js";
import { remembered } from "../ui/memory.js";
import { settingNamed } from "./table.js";
import { BARE, quantityOf, RADIANS, written } from "./terms.js";
import { jsonAt, keysAt, put, remove, wordsOf } from "./text.js";

/** @import { Path } from "./text.js" */
/** @import { Term } from "./terms.js" */

/** For each measure that takes no bare number in version 2. @type {Record<string, string>} */
const USUAL_UNITS = { offset: "deg", "offset/s": "deg/s", rpm: "rpm" };

/** What the library makes of a file. It throws a `Refusal` for a bad one. */
export const described = remembered((file) => ask("describe_weapon", { file }));

/**
 * @param {string} file
 * @param {string} name
 * @returns {Path} Where the file has the setting, or else would have it.
 */
export function pathOf(file, name) {
  const path = name.split(".");
  return jsonAt(file, path) === undefined ? path.with(-1, settingNamed(name).key) : path;
}

/**
 * @param {string} file
 * @param {string} name
 * @returns {string | undefined} The setting's JSON, unless it is left out or `null`.
 */
export function given(file, name) {
  const json = jsonAt(file, pathOf(file, name));
  return json === "null" ? undefined : json;
}

/**
 * @param {string} file
 * @returns {boolean}
 */
export function isVersion1(file) {
  return quantityOf(jsonAt(file, ["version"]) ?? "1").amount === "1";
}

/**
 * @param {string} file
 * @param {string} json One of its values.
 * @param {string} measure A unit of the library's table.
 * @returns {string} With a unit for a bare 0, if any other number there would need one.
 */
export function withUnit(file, json, measure) {
  const unit = USUAL_UNITS[measure];
  return unit && !isVersion1(file) && !quantityOf(json).unit ? written("0", { unit }) : json;
}

/**
 * @param {string} file
 * @param {string} name
 * @returns {Term} What the library's numbers for the setting are in.
 */
export function ownTerm(file, name) {
  const isAngles = settingNamed(name).isRecoilOffset && inEffect(file, "recoil_angles") === "true";
  return isAngles ? RADIANS : BARE;
}

/**
 * @param {string} file
 * @param {string} name
 * @returns {{ file: string, setting: string }} The setting in a file of its own, where nothing else
 *   can change it, drop it or conflict with it.
 */
export function alone(file, name) {
  const angles = ownTerm(file, name) === RADIANS;
  const empty = isVersion1(file) ? "{}" : `{ "version": 2, "recoil_angles": ${angles} }`;
  return { file: withSetting(empty, name, given(file, name)), setting: name };
}

/**
 * @param {string} file
 * @returns {number} In rpm, or 0 if it has none.
 */
export function rateOf(file) {
  return described(file).numbers.rate_rpm[0];
}

/**
 * @param {string} file
 * @param {string} name A setting that is no spread or list.
 * @returns {string} Its JSON as the library writes it, whether or not it is left out.
 */
export function inEffect(file, name) {
  return described(file).texts[name][0];
}

/**
 * @param {string} file
 * @param {string} name
 * @param {string | undefined} json Nothing, to leave it out.
 * @returns {string}
 */
export function withSetting(file, name, json) {
  const path = pathOf(file, name);
  const changed = json === undefined ? remove(file, path) : put(file, path, json);
  return name === "pellets.centre" ? withCountOfTable(changed) : changed;
}

/**
 * @param {string} file
 * @returns {string} Any count that it states is that of its table, if the pellets follow one.
 */
export function withCountOfTable(file) {
  const { length } = keysAt(file, ["pellet_table"]);
  if (length === 0 || given(file, "pellets.count") === undefined) return file;
  const uncounted = withSetting(file, "pellets.count", undefined);
  if (wordsOf(inEffect(uncounted, "pellets.pattern")) !== "table") return file;
  return withSetting(file, "pellets.count", inEffect(uncounted, "pellets.count"));
}

/**
 * @param {string} file
 * @returns {string}
 */
export function nameOf(file) {
  return wordsOf(jsonAt(file, ["name"]) ?? '""');
}

/**
 * @param {string} file
 * @returns {string}
 */
export function notesOf(file) {
  return [JSON.parse(jsonAt(file, ["notes"]) ?? '""')].flat().join("\n");
}

/**
 * @param {string} file
 * @returns {string}
 */
export function hashOf(file) {
  return described(file).texts.hash[0];
}
