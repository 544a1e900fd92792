// Settings that take the place of others, and give it back.

import { withPutBack, withSetAside } from "./aside.js";
import { quantityOf } from "./terms.js";
import { own, withJson, withSetting } from "./weapon.js";

/** @import { Setting } from "./table.js" */
/** @import { Weapon } from "./weapon.js" */

/**
 * @param {Weapon} weapon
 * @param {Setting} setting
 * @param {string | undefined} json Nothing, for its default.
 * @returns {Weapon}
 */
export function withValue(weapon, { name, replaces }, json) {
  const changed = withSetting(weapon, name, json);
  if (json === undefined || quantityOf(json).amount === "0") return withPutBack(changed, name);
  const rivals = replaces.filter((rival) => (own(weapon, rival) ?? "null") !== "null");
  if (rivals.length === 0) return changed;
  const file = rivals.reduce((text, rival) => withJson(text, rival, undefined), changed.file);
  return { ...withSetAside(weapon, name, rivals), file };
}

/**
 * @param {Weapon} weapon
 * @param {Setting} setting
 * @returns {Weapon} With the setting left to its parents.
 */
export function withInherited(weapon, { name }) {
  return withPutBack({ ...weapon, file: withJson(weapon.file, name, undefined) }, name);
}
