// The lists of a file: kicks, a pellet table, and curves over heat.

import { ask, call } from "../library.js";
import { rounded, roundedLike } from "../ui/format.js";
import { rows } from "../ui/picture.js";
import { withPutBack, withSetAside } from "./aside.js";
import { withValue } from "./rivals.js";
import { insert, jsonAt, keysAt, put, remove, wordsOf } from "./text.js";
import { BARE, converted, DEGREES, quantityOf, RADIANS, withAmount, written } from "./terms.js";
import {
  alone,
  given,
  inEffect,
  own,
  ownTerm,
  pathOf,
  stating,
  withCountOfTable,
  withJson,
  withSetting,
  withUnit,
} from "./weapon.js";

/** @import { Setting } from "./table.js" */
/** @import { Path } from "./text.js" */
/** @import { Weapon } from "./weapon.js" */

/** Finer than a pixel of the picture. */
const DIGITS = 4;
/** A curve's new key is at least this far in heat from the one that it is added beside. */
const LEAST_OPENING = 0.01;
const [TABLE, PATTERN] = ["pellet_table", "pellets.pattern"];
const NEW_OFFSETS = '[["0 deg", "0.3 deg"]]';

/**
 * @param {Weapon} weapon
 * @param {Setting} setting
 * @returns {number}
 */
export function countOf(weapon, { name }) {
  const file = stating(weapon, name);
  return keysAt(file, pathOf(file, name)).length;
}

/**
 * @param {Weapon} weapon
 * @param {Setting} setting
 * @returns {{ points: number[][], isLanding: boolean }} Where each entry is drawn, and whether those
 *   are the places where shots land.
 */
export function drawingOf(weapon, setting) {
  if (countOf(weapon, setting) === 0) return { points: [], isLanding: false };
  const { points, is_landing } = call("plot_list", alone(weapon, setting.name));
  return { points: rows(points, 2), isLanding: is_landing[0] === 1 };
}

/**
 * @param {Weapon} weapon
 * @param {Setting} setting
 * @param {number} index
 * @returns {{ path: Path, json: string }[]} The entry's two numbers: a pair, or an angle and a size.
 */
export function partsOf(weapon, { name }, index) {
  const file = stating(weapon, name);
  const entry = [...pathOf(file, name), index];
  const keys = keysAt(file, entry).includes("angle") ? ["angle", "size"] : [0, 1];
  return keys.map((key) => ({ path: [...entry, key], json: jsonAt(file, [...entry, key]) ?? "" }));
}

/**
 * Each number keeps its unit, and one that does not move keeps its text.
 * @param {Weapon} weapon
 * @param {Setting} setting
 * @param {number} index
 * @param {number[]} step Right and up, in the units of the drawing.
 * @returns {Weapon}
 */
export function withMoved(weapon, setting, index, step) {
  const {
    indices = [],
    pairs,
    polars,
  } = call("move_entry", { ...alone(weapon, setting.name), index, step });
  let file = stating(weapon, setting.name);
  indices.forEach((moved, row) => {
    const parts = partsOf(weapon, setting, moved);
    const isPolar = parts[0].path.at(-1) === "angle";
    parts.forEach(({ path, json: old }, axis) => {
      const json = withUnit(weapon, old, setting.unit);
      const from = isPolar && axis === 0 ? RADIANS : ownTerm(weapon, setting.name);
      const change = rows(rows(isPolar ? polars : pairs, 4)[row], 2);
      const amounts = change.map((pair) => converted(pair[axis], from, quantityOf(json)));
      const [before, after] = roundedLike(amounts, DIGITS);
      if (before !== after) file = put(file, path, withAmount(json, after));
    });
  });
  return { ...weapon, file };
}

/**
 * Adds an entry beside another, and in its terms. A crowded curve takes it where it has most room.
 * @param {Weapon} weapon
 * @param {Setting} setting
 * @param {number} chosen
 * @param {number[]} aside How far a new pellet stands from that one.
 * @returns {{ weapon: Weapon, index: number }} With the new entry's index.
 */
export function withAdded(weapon, setting, chosen, aside) {
  const { openings } = call("plot_list", alone(weapon, setting.name));
  const gaps = rows(openings ?? [], 2).map(([heat]) => Math.abs(heat));
  const index = gaps[chosen] < LEAST_OPENING ? gaps.indexOf(Math.max(...gaps)) : chosen;
  const step = openings ? rows(openings, 2)[index] : setting.name === TABLE ? aside : [0, 0];
  const old = stating(weapon, setting.name);
  const path = pathOf(old, setting.name);
  const entry = jsonAt(withMoved(weapon, setting, index, step).file, [...path, index]) ?? "";
  const place = step[0] < 0 ? index : index + 1;
  const file = insert(old, [...path, place], entry);
  return { weapon: withCountOfTable({ ...weapon, file }), index: place };
}

/**
 * @param {Weapon} weapon
 * @param {Setting} setting
 * @param {number} index
 * @returns {Weapon}
 */
export function withRemoved(weapon, setting, index) {
  if (countOf(weapon, setting) === 1) return withCleared(weapon, setting);
  const file = stating(weapon, setting.name);
  return withCountOfTable({
    ...weapon,
    file: remove(file, [...pathOf(file, setting.name), index]),
  });
}

/**
 * What the list took over from comes back.
 * @param {Weapon} weapon
 * @param {Setting} setting
 * @returns {Weapon}
 */
export function withCleared(weapon, setting) {
  if (setting.name !== TABLE || !hasTable(weapon)) return withValue(weapon, setting, undefined);
  const plain = withSetting(withSetting(weapon, TABLE, undefined), PATTERN, undefined);
  return withPutBack(plain, TABLE);
}

/**
 * A first list, which does what the settings that it takes over from did.
 * @param {Weapon} weapon
 * @param {Setting} setting
 * @returns {Weapon}
 */
export function withStarted(weapon, setting) {
  const { name, kind } = setting;
  if (name === TABLE) return withTable(weapon);
  if (kind !== "Curve") return withValue(weapon, setting, NEW_OFFSETS);
  const [cold, hot] = ask("lay_out_curve", { ...weapon, setting: name }).texts.ends;
  return withValue(weapon, setting, `[[0, ${cold}], [1, ${hot}]]`);
}

/**
 * A table comes and goes with its pattern.
 * @param {Weapon} weapon
 * @param {Setting} table
 * @param {string} pattern
 * @returns {Weapon}
 */
export function withPattern(weapon, table, pattern) {
  if (pattern === "table") return withTable(weapon);
  const plain = hasTable(weapon)
    ? withCleared(withSetAside(weapon, PATTERN, [TABLE]), table)
    : weapon;
  return withSetting(plain, PATTERN, `"${pattern}"`);
}

/**
 * @param {Weapon} weapon
 * @returns {boolean}
 */
function hasTable(weapon) {
  return wordsOf(inEffect(weapon, PATTERN)) === "table";
}

/**
 * @param {Weapon} weapon
 * @returns {Weapon} With the table that it last had, or else one that stands in for its pellets' spread.
 */
function withTable(weapon) {
  let tabled = withPutBack(withSetAside(weapon, TABLE, [PATTERN, "pellet_spread"]), PATTERN);
  if (keysAt(tabled.file, [TABLE]).length === 0) {
    const entries = rows(call("lay_out_table", weapon).entries, 2).map((entry) => {
      const axes = entry.map((axis) =>
        written(rounded(converted(axis, BARE, DEGREES), 3), DEGREES),
      );
      return `[${axes.join(", ")}]`;
    });
    tabled = withSetting(tabled, TABLE, `[${entries.join(", ")}]`);
  }
  if (given(weapon, "pellet_spread")) tabled = withSetting(tabled, "pellet_spread", undefined);
  const file = own(weapon, PATTERN) ? withJson(tabled.file, PATTERN, '"table"') : tabled.file;
  return withCountOfTable({ ...tabled, file });
}
