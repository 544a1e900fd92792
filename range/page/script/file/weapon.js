// A weapon is its file's text. These read and change one setting of it.

import { ask } from "../library.js";
import { remembered } from "../ui/memory.js";
import { settingNamed } from "./table.js";
import { jsonAt, keysAt, put, remove, wordsOf } from "./text.js";

/** @import { Path } from "./text.js" */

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
 * @returns {string | undefined} The setting's JSON, unless it is left out.
 */
export function given(file, name) {
  return jsonAt(file, pathOf(file, name));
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
