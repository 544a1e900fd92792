// A file's text, part by part. The library reads it and edits it: see wasm/src/text.rs.

import { ask } from "../library.js";
import { remembered } from "../ui/memory.js";

/** @import { Inputs } from "../library.js" */

/** Keys and list indices, from the top. @typedef {readonly (string | number)[]} Path */
/** @typedef {{ json: string, parts: Map<string | number, Part> }} Part */

const outline = remembered((file) => {
  const { texts, numbers } = ask("outline_file", { file });
  /** @type {Part[]} */
  const all = [{ json: file, parts: new Map() }];
  texts.jsons?.forEach((json, row) => {
    const [holder, index] = [numbers.holders[row], numbers.indices[row]];
    all.push({ json, parts: new Map() });
    all[holder].parts.set(index < 0 ? texts.keys[row] : index, all[row + 1]);
  });
  return all[0];
});

/**
 * @param {string} file
 * @param {Path} path
 * @returns {string | undefined} The JSON of the value there.
 */
export function jsonAt(file, path) {
  return partAt(file, path)?.json;
}

/**
 * @param {string} file
 * @param {Path} path
 * @returns {Path} Those of the object or list there. Anything else has none.
 */
export function keysAt(file, path) {
  return [...(partAt(file, path)?.parts.keys() ?? [])];
}

/**
 * Replaces a value, or adds it, with any objects that lead to it.
 * @param {string} file
 * @param {Path} path
 * @param {string} json
 * @returns {string}
 */
export function put(file, path, json) {
  return edited(file, path, { action: "set", json });
}

/**
 * The same for text, which is a list if it has several lines.
 * @param {string} file
 * @param {Path} path
 * @param {string} lines
 * @returns {string}
 */
export function putLines(file, path, lines) {
  return edited(file, path, { action: "set", form: "lines", json: lines });
}

/**
 * @param {string} file
 * @param {Path} path It ends with the index that the new entry is to have.
 * @param {string} json
 * @returns {string}
 */
export function insert(file, path, json) {
  return edited(file, path, { action: "insert", json });
}

/**
 * Also removes a list or an object that this leaves empty.
 * @param {string} file
 * @param {Path} path
 * @returns {string}
 */
export function remove(file, path) {
  return edited(file, path, { action: "remove" });
}

/**
 * @param {string} file
 * @param {Path} path
 * @param {string} key
 * @returns {string}
 */
export function rename(file, path, key) {
  return edited(file, path.with(-1, key), { action: "rename", old_key: String(path.at(-1)) });
}

/**
 * @param {string} json
 * @returns {string} What a string says, or else the JSON itself.
 */
export function wordsOf(json) {
  return json.startsWith('"') ? JSON.parse(json) : json;
}

/**
 * @param {string} file
 * @param {Path} path
 * @returns {Part | undefined}
 */
function partAt(file, path) {
  /** @type {Part | undefined} */
  let part = outline(file);
  for (const step of path) part = part?.parts.get(step);
  return part;
}

/**
 * @param {string} file
 * @param {Path} steps
 * @param {Inputs} edit
 * @returns {string}
 */
function edited(file, steps, edit) {
  const path = steps.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`)).join("");
  return ask("edit_file", { file, path: path.slice(1), ...edit }).texts.file[0];
}
