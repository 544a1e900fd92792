// The lists of a file: kicks, a pellet table, and curves over heat.

import { call } from "../library.js";
import { rounded, roundedLike } from "../ui/format.js";
import { rows } from "../ui/picture.js";
import { settingNamed } from "./table.js";
import { insert, jsonAt, keysAt, put, remove, wordsOf } from "./text.js";
import { BARE, converted, DEGREES, quantityOf, RADIANS, withAmount, written } from "./terms.js";
import {
  alone,
  given,
  inEffect,
  ownTerm,
  pathOf,
  withCountOfTable,
  withSetting,
  withUnit,
} from "./weapon.js";

/** @import { Setting } from "./table.js" */
/** @import { Path } from "./text.js" */

/** Finer than a pixel of the picture. */
const DIGITS = 4;
/** A curve's new key is at least this far in heat from the one that it is added beside. */
const LEAST_OPENING = 0.01;
const TABLE = "pellet_table";
const NEW_OFFSETS = '[["0 deg", "0.3 deg"]]';

/**
 * @param {string} file
 * @param {Setting} setting
 * @returns {number}
 */
export function countOf(file, { name }) {
  return keysAt(file, pathOf(file, name)).length;
}

/**
 * @param {string} file
 * @param {Setting} setting
 * @returns {number[][]} Where each entry is drawn.
 */
export function pointsOf(file, setting) {
  if (countOf(file, setting) === 0) return [];
  return rows(call("plot_list", alone(file, setting.name)).points, 2);
}

/**
 * @param {string} file
 * @param {Setting} setting
 * @param {number} index
 * @returns {Path[]} Of the entry's two numbers: a pair, or an angle and a size.
 */
export function partsOf(file, { name }, index) {
  const entry = [...pathOf(file, name), index];
  const keys = keysAt(file, entry).includes("angle") ? ["angle", "size"] : [0, 1];
  return keys.map((key) => [...entry, key]);
}

/**
 * Each number keeps its unit, and one that does not move keeps its text.
 * @param {string} file
 * @param {Setting} setting
 * @param {number} index
 * @param {number[]} step Right and up, in the library's units.
 * @returns {string}
 */
export function withMoved(file, setting, index, step) {
  const { pairs, polars } = call("move_entry", { ...alone(file, setting.name), index, step });
  const parts = partsOf(file, setting, index);
  const isPolar = parts[0].at(-1) === "angle";
  return parts.reduce((text, path, axis) => {
    const json = withUnit(file, jsonAt(text, path) ?? "", setting.unit);
    const from = isPolar && axis === 0 ? RADIANS : ownTerm(file, setting.name);
    const amounts = rows(isPolar ? polars : pairs, 2).map((pair) =>
      converted(pair[axis], from, quantityOf(json)),
    );
    const [before, after] = roundedLike(amounts, DIGITS);
    return before === after ? text : put(text, path, withAmount(json, after));
  }, file);
}

/**
 * Adds an entry beside another, and in its terms. A crowded curve takes it where it has most room.
 * @param {string} file
 * @param {Setting} setting
 * @param {number} chosen
 * @param {number[]} aside How far a new pellet stands from that one.
 * @returns {{ file: string, index: number }} With the new entry's index.
 */
export function withAdded(file, setting, chosen, aside) {
  if (countOf(file, setting) === 0) return { file: withStarted(file, setting), index: 0 };
  const { openings } = call("plot_list", alone(file, setting.name));
  const gaps = rows(openings ?? [], 2).map(([heat]) => Math.abs(heat));
  const index = gaps[chosen] < LEAST_OPENING ? gaps.indexOf(Math.max(...gaps)) : chosen;
  const step = openings ? rows(openings, 2)[index] : setting.name === TABLE ? aside : [0, 0];
  const path = pathOf(file, setting.name);
  const entry = jsonAt(withMoved(file, setting, index, step), [...path, index]) ?? "";
  const place = step[0] < 0 ? index : index + 1;
  return { file: withCountOfTable(insert(file, [...path, place], entry)), index: place };
}

/**
 * @param {string} file
 * @param {Setting} setting
 * @param {number} index
 * @returns {string}
 */
export function withRemoved(file, setting, index) {
  if (countOf(file, setting) === 1) return withCleared(file, setting);
  return withCountOfTable(remove(file, [...pathOf(file, setting.name), index]));
}

/**
 * @param {string} file
 * @param {Setting} setting
 * @returns {string}
 */
export function withCleared(file, { name }) {
  const endsPattern = name === TABLE && wordsOf(inEffect(file, "pellets.pattern")) === "table";
  const text = withSetting(file, name, undefined);
  return endsPattern ? withSetting(text, "pellets.pattern", undefined) : text;
}

/**
 * A first list, which takes over from the settings that it replaces.
 * @param {string} file
 * @param {Setting} setting
 * @returns {string}
 */
export function withStarted(file, { name, kind, replaces }) {
  if (name === TABLE) return withTable(file);
  if (kind !== "Curve") return withSetting(file, name, NEW_OFFSETS);
  const ends = replaces
    .filter((other) => settingNamed(other).kind === "Number")
    .map((other) => given(file, other) ?? inEffect(file, other));
  const text = withSetting(file, name, `[[0, ${ends[0] ?? 1}], [1, ${ends.at(-1) ?? 1}]]`);
  return replaces.reduce((rest, other) => withSetting(rest, other, undefined), text);
}

/**
 * @param {string} file
 * @returns {string}
 */
function withTable(file) {
  const entries = rows(call("lay_out_table", { file }).entries, 2).map((entry) => {
    const axes = entry.map((axis) => written(rounded(converted(axis, BARE, DEGREES), 3), DEGREES));
    return `[${axes.join(", ")}]`;
  });
  const text = withSetting(file, TABLE, `[${entries.join(", ")}]`);
  const hasPattern = given(text, "pellets.pattern") !== undefined;
  return withCountOfTable(hasPattern ? withSetting(text, "pellets.pattern", '"table"') : text);
}
