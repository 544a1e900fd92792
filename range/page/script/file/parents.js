// The files that a weapon extends, and what it takes from them.

import { ask } from "../library.js";
import { rowsIn } from "../settings/rule.js";
import { remembered } from "../ui/memory.js";
import { settingNamed } from "./table.js";
import { jsonAt } from "./text.js";

/** @import { Answer } from "../library.js" */
/** @import { Weapon } from "./weapon.js" */

const descriptions = remembered((parents) =>
  remembered((file_name) =>
    remembered((parent) => {
      const file = parent ? `{ "extends": ${parent} }` : "{}";
      return ask("describe_parents", { file, file_name, parents });
    }),
  ),
);

/**
 * @param {Weapon} weapon
 * @returns {{ path: string, file: string }[]} The nearest first.
 */
export function parentsOf(weapon) {
  return (describedParents(weapon)?.numbers.chain ?? []).map((row) => {
    const [path, file] = rowsIn(weapon.parents)[row];
    return { path, file };
  });
}

/**
 * @param {Weapon} weapon
 * @param {string} name
 * @returns {{ from: string, json: string } | undefined} What the setting is unless the weapon's own
 *   file gives it, and the path of the parent that makes it so.
 */
export function inherited(weapon, name) {
  const [answer, { row }] = [describedParents(weapon), settingNamed(name)];
  const parent = answer && rowsIn(weapon.parents)[answer.numbers.rows[row]];
  return parent && answer.texts.jsons[row]
    ? { from: parent[0], json: answer.texts.jsons[row] }
    : undefined;
}

/**
 * @param {Weapon} weapon
 * @returns {Answer | undefined}
 */
function describedParents({ file, file_name, parents }) {
  return parents ? descriptions(parents)(file_name)(jsonAt(file, ["extends"]) ?? "") : undefined;
}
