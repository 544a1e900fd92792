// A weapon is its file's text, over those of its parents. These read and change one setting of it.
// A change always goes to the weapon's own file.

import { ask } from "../library.js";
import { remembered } from "../ui/memory.js";
import { inherited } from "./parents.js";
import { settingNamed } from "./table.js";
import { BARE, quantityOf, RADIANS, written } from "./terms.js";
import { jsonAt, keysAt, put, remove, wordsOf } from "./text.js";

/** @import { Answer } from "../library.js" */
/** @import { Path } from "./text.js" */
/** @import { Term } from "./terms.js" */
/**
 * A lane's settings under their plain keys. With no parents, `file` is all that it must have.
 * @typedef {import("../settings/rules.js").Settings} Weapon
 */

/** For each measure that takes no bare number in version 2. @type {Record<string, string>} */
const USUAL_UNITS = { offset: "deg", "offset/s": "deg/s", rpm: "rpm", time: "ms" };

const descriptions = remembered((parents) =>
  remembered((file_name) =>
    remembered((file) => ask("describe_weapon", { file, file_name, parents })),
  ),
);

/**
 * @param {Weapon} weapon
 * @returns {Answer} What the library makes of it.
 * @throws {import("../library.js").Refusal}
 */
export function described({ file, file_name, parents = "" }) {
  return descriptions(parents)(parents && file_name)(file);
}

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
 * @param {Weapon} weapon
 * @param {string} name
 * @returns {string | undefined} The setting's JSON in the weapon's own file. It may be `null`.
 */
export function own({ file }, name) {
  return jsonAt(file, pathOf(file, name));
}

/**
 * @param {Weapon} weapon
 * @param {string} name
 * @returns {string | undefined} Its own JSON or else a parent's, unless it is left at its default.
 */
export function given(weapon, name) {
  const json = own(weapon, name);
  if (json !== undefined) return json === "null" ? undefined : json;
  const parent = inherited(weapon, name);
  // A rival in the child drops it.
  return parent && !isDefault(weapon, name) ? parent.json : undefined;
}

/**
 * @param {Weapon} weapon
 * @param {string} name
 * @returns {boolean}
 */
export function isDefault(weapon, name) {
  return described(weapon).numbers.is_default[settingNamed(name).row] === 1;
}

/**
 * @param {Weapon} weapon
 * @param {string} name
 * @returns {string} Its own file, with a copy of the setting if that is inherited, to read or
 *   change a part of.
 */
export function stating(weapon, name) {
  const json = own(weapon, name) === undefined && given(weapon, name);
  return json ? withJson(weapon.file, name, json) : weapon.file;
}

/**
 * @param {Weapon} weapon
 * @returns {boolean}
 */
export function isVersion1({ file }) {
  return quantityOf(jsonAt(file, ["version"]) ?? "1").amount === "1";
}

/**
 * @param {Weapon} weapon
 * @param {string} json One of its values.
 * @param {string} measure A unit of the library's table, or a `time` that needs its unit.
 * @returns {string} With a unit for a bare 0, if any other number there would need one.
 */
export function withUnit(weapon, json, measure) {
  const unit = USUAL_UNITS[measure];
  return unit && !isVersion1(weapon) && !quantityOf(json).unit ? written("0", { unit }) : json;
}

/**
 * @param {Weapon} weapon
 * @param {string} name
 * @returns {Term} What the library's numbers for the setting are in.
 */
export function ownTerm(weapon, name) {
  const isAngles =
    settingNamed(name).isRecoilOffset && inEffect(weapon, "recoil_angles") === "true";
  return isAngles ? RADIANS : BARE;
}

/**
 * @param {Weapon} weapon
 * @param {string} name
 * @param {string | undefined} json
 * @returns {Weapon} With the setting `alone` in a file, where nothing can change it, drop it or
 *   conflict with it.
 */
export function alone(weapon, name, json = given(weapon, name)) {
  const angles = ownTerm(weapon, name) === RADIANS;
  const empty = isVersion1(weapon) ? "{}" : `{ "version": 2, "recoil_angles": ${angles} }`;
  return { ...weapon, alone: withJson(empty, name, json), setting: name };
}

/**
 * @param {Weapon} weapon
 * @returns {number} In rpm, or 0 if its files give none.
 */
export function rateOf(weapon) {
  return described(weapon).numbers.rate_rpm[0];
}

/**
 * @param {Weapon} weapon
 * @param {string} name A setting that is no spread or list.
 * @returns {string} Its JSON as the library writes it, whether or not it is left out.
 */
export function inEffect(weapon, name) {
  return described(weapon).texts[name][0];
}

/**
 * @param {string} file
 * @param {string} name
 * @param {string | undefined} json Nothing, to leave it out.
 * @returns {string}
 */
export function withJson(file, name, json) {
  const path = pathOf(file, name);
  return json === undefined ? remove(file, path) : put(file, path, json);
}

/**
 * @param {Weapon} weapon
 * @param {string} name
 * @param {string | undefined} json Nothing, for its default.
 * @returns {Weapon}
 */
export function withSetting(weapon, name, json) {
  const value = json ?? (inherited(weapon, name) && "null");
  if (name !== "pellets.centre") return { ...weapon, file: withJson(weapon.file, name, value) };
  // A table implies the count only in its own file.
  return withCountOfTable({
    ...weapon,
    file: withJson(stating(weapon, "pellet_table"), name, value),
  });
}

/**
 * @param {Weapon} weapon
 * @returns {Weapon} Any count that it states is that of its table, if the pellets follow one.
 */
export function withCountOfTable(weapon) {
  const { length } = keysAt(weapon.file, ["pellet_table"]);
  if (length === 0 || own(weapon, "pellets.count") === undefined) return weapon;
  const uncounted = { ...weapon, file: withJson(weapon.file, "pellets.count", undefined) };
  if (wordsOf(inEffect(uncounted, "pellets.pattern")) !== "table") return weapon;
  return withSetting(weapon, "pellets.count", inEffect(uncounted, "pellets.count"));
}

/**
 * @param {Weapon} weapon
 * @returns {string}
 */
export function nameOf({ file }) {
  return wordsOf(jsonAt(file, ["name"]) ?? '""');
}

/**
 * @param {Weapon} weapon
 * @returns {string}
 */
export function hashOf(weapon) {
  return described(weapon).texts.hash[0];
}
