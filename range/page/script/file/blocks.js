// A weapon's modifiers and events, which merge with its parents' name by name and key by key.

import { rowsIn, tableOf } from "../settings/rule.js";
import { TypingError } from "../settings/typed.js";
import { parentsOf } from "./parents.js";
import { jsonAt, keysAt, put, remove, rename, wordsOf } from "./text.js";

/** @import { Path } from "./text.js" */
/** @import { Weapon } from "./weapon.js" */
/** @typedef {"modifiers" | "events"} Block */
/**
 * A value, its path as its file spells it, and the path of that file if it is a parent.
 * @typedef {{ json: string, path: Path, from: string }} Found
 */

/** The keys of a modifier that name others. */
const LINKS = ["reads", "when", "unless"];

/**
 * @param {Weapon} weapon
 * @param {Path} path A block, or an object in one. The file's own changes have no parents.
 * @returns {string[]} The parents' first, so that an edit moves none.
 */
export function keysOf(weapon, path) {
  const files = layersOf(weapon, path).map(({ file }) => file);
  return [...new Set(files.reverse().flatMap((file) => keysAt(file, path).map(String)))];
}

/**
 * @param {Weapon} weapon
 * @param {Path} path
 * @param {number} skipped With 1, what it would inherit.
 * @returns {Found | undefined} The nearest. It may be `null`.
 */
export function lookUp(weapon, path, skipped = 0) {
  for (const { file, path: from } of layersOf(weapon, path).slice(skipped)) {
    for (const spelled of spellingsOf(path)) {
      const json = jsonAt(file, spelled);
      if (json !== undefined) return { json, path: spelled, from };
    }
  }
  return undefined;
}

/**
 * @param {Weapon} weapon
 * @param {Path} path
 * @returns {string | undefined} The JSON that is in force there, under that very key.
 */
export function valueAt(weapon, path) {
  const found = lookUp(weapon, path);
  return found?.json !== "null" && found?.path.at(-1) === path.at(-1) ? found?.json : undefined;
}

/**
 * @param {Weapon} weapon
 * @param {Path} path
 * @param {string | undefined} json Nothing, to have no value there, whatever the parents give.
 * @returns {Weapon}
 */
export function withEntry(weapon, path, json) {
  const value = json ?? ((lookUp(weapon, path, 1)?.json ?? "null") === "null" ? undefined : "null");
  if (value === undefined) return withoutEntry(weapon, path);
  const file = spellingsOf(path).slice(1).reduce(remove, weapon.file);
  return { ...weapon, file: put(file, path, value) };
}

/**
 * @param {Weapon} weapon
 * @param {Path} path
 * @returns {Weapon} With that value left to its parents.
 */
export function withoutEntry(weapon, path) {
  return { ...weapon, file: spellingsOf(path).reduce(remove, weapon.file) };
}

/**
 * @param {Weapon} weapon
 * @param {Block} block
 * @param {string} name
 * @returns {Weapon}
 * @throws {TypingError}
 */
export function withMember(weapon, block, name) {
  checkName(weapon, block, name);
  return withEntry(weapon, [block, name], "{}");
}

/**
 * One that is inherited is emptied, and keeps its name.
 * @param {Weapon} weapon
 * @param {Block} block
 * @param {string} name
 * @returns {Weapon}
 * @throws {TypingError}
 */
export function withoutMember(weapon, block, name) {
  if (lookUp(weapon, [block, name], 1)) return withEntry(weapon, [block, name], undefined);
  const [link] = layersOf(weapon, [block]).flatMap(({ file }) => linksTo(file, block, name));
  if (link) throw new TypingError(`"${link[1]}" depends on it. Change that one first.`);
  return withoutEntry(withUses(weapon, block, name, []), [block, name]);
}

/**
 * The modifiers that name it, the stance and the timeline all follow.
 * @param {Weapon} weapon
 * @param {Block} block
 * @param {string} old
 * @param {string} name
 * @returns {Weapon}
 * @throws {TypingError}
 */
export function withRenamed(weapon, block, old, name) {
  if (name === old) return weapon;
  const from =
    lookUp(weapon, [block, old], 1)?.from ??
    parentsOf(weapon).find(({ file }) => linksTo(file, block, old).length > 0)?.path;
  if (from) throw new TypingError(`It has its name from ${from}. Rename it there.`);
  checkName(weapon, block, name);
  const links = linksTo(weapon.file, block, old);
  const file = links.reduce((text, path) => put(text, path, JSON.stringify(name)), weapon.file);
  return { ...withUses(weapon, block, old, [name]), file: rename(file, [block, old], name) };
}

/**
 * @param {Weapon} weapon
 * @param {Path} path
 * @returns {{ file: string, path: string }[]} The files that have a say there, the nearest first.
 */
function layersOf(weapon, path) {
  const all = [{ file: weapon.file, path: "" }];
  if (path[0] === "modifiers" || path[0] === "events") all.push(...parentsOf(weapon));
  const emptier = all.findIndex(({ file }) => jsonAt(file, path.slice(0, 2)) === "null");
  return path.length > 2 && emptier >= 0 ? all.slice(0, emptier) : all;
}

/**
 * @param {Path} path
 * @returns {Path[]} Itself, and any other that stands for the same value.
 */
function spellingsOf(path) {
  const key = String(path.at(-1));
  const isChange = path.length === 4 || !["modifiers", "events"].includes(String(path[0]));
  if (isChange) return [path, path.with(-1, key.endsWith("_us") ? key.slice(0, -3) : `${key}_us`)];
  const other = path.length === 3 && { by_shots: "stacks", stacks: "by_shots" }[key];
  return other ? [path, path.with(-1, other)] : [path];
}

/**
 * @param {string} file
 * @param {Block} block
 * @param {string} name
 * @returns {Path[]} Each place where a modifier names that one.
 */
function linksTo(file, block, name) {
  if (block === "events") return [];
  const keys = keysAt(file, ["modifiers"]).flatMap((each) =>
    LINKS.map((key) => ["modifiers", each, key]),
  );
  const places = keys.flatMap((path) => [path, ...keysAt(file, path).map((at) => [...path, at])]);
  return places.filter(
    (path) => jsonAt(file, path)?.startsWith('"') && wordsOf(jsonAt(file, path) ?? "") === name,
  );
}

/**
 * @param {Weapon} weapon
 * @param {Block} block
 * @param {string} old
 * @param {string[]} names The one that takes its place, or none.
 * @returns {Weapon} With the stance and the cues changed to suit.
 */
function withUses(weapon, block, old, names) {
  /** @type {(table: string, column: number, isOurs: (row: string[]) => boolean) => string} */
  const followed = (table, column, isOurs) =>
    tableOf(
      rowsIn(table).flatMap((row) =>
        isOurs(row) && row[column] === old ? names.map((name) => row.with(column, name)) : [row],
      ),
    );
  const isEvent = block === "events";
  return {
    ...weapon,
    inputs: followed(weapon.inputs, 0, () => !isEvent),
    cues: followed(weapon.cues, 2, ([, kind]) => (kind === "event") === isEvent),
  };
}

/**
 * The library judges the rest, once the name is in the file.
 * @param {Weapon} weapon
 * @param {Block} block
 * @param {string} name
 * @returns {void}
 * @throws {TypingError}
 */
function checkName(weapon, block, name) {
  if (!name || /[.[]/.test(name))
    throw new TypingError("Enter a name of letters, digits, _, - and spaces.");
  if (keysOf(weapon, [block]).includes(name))
    throw new TypingError(`There is already a "${name}".`);
}
