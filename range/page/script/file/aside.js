// What an edit takes out of a file is set aside, so that the opposite edit can put it back.

import { rowsIn, tableOf } from "../settings/rule.js";
import { MAX_ASIDE } from "../settings/rules.js";
import { jsonAt, put, remove } from "./text.js";
import { own, pathOf } from "./weapon.js";

/** @import { Weapon } from "./weapon.js" */

/**
 * Notes how the weapon's own file gives some settings.
 * @param {Weapon} weapon
 * @param {string} edit
 * @param {string[]} names
 * @returns {Weapon}
 */
export function withSetAside(weapon, edit, names) {
  const notes = names.map((name) => [pathOf(weapon.file, name).join("."), own(weapon, name) ?? ""]);
  return withNotes(weapon, edit, notes);
}

/**
 * A setting that has had a value of its own since then keeps it.
 * @param {Weapon} weapon
 * @param {string} edit
 * @returns {Weapon}
 */
export function withPutBack(weapon, edit) {
  const file = notesOf(weapon, edit).reduce((text, [name, json]) => {
    const path = name.split(".");
    if ((jsonAt(text, path) ?? "null") !== "null") return text;
    return json ? put(text, path, json) : remove(text, path);
  }, weapon.file);
  return { ...withNotes(weapon, edit, []), file };
}

/**
 * For a menu whose choices each rewrite a value. Arrow keys pass through several, so until the value
 * is edited in some other way, each choice brings back what it last had.
 * @param {Weapon} weapon
 * @param {string} name The value's.
 * @param {(weapon: Weapon) => [choice: string, json: string]} read
 * @param {(known: Map<string, string>) => Weapon} choose It is given the JSON of earlier choices.
 * @returns {Weapon}
 */
export function withChoice(weapon, name, read, choose) {
  const [edit, [choice, json]] = [`menu of ${name}`, read(weapon)];
  const known = new Map(notesOf(weapon, edit).map(([each, value]) => [each, value]));
  if (known.get(choice) !== json) known.clear();
  known.delete(choice);
  const chosen = choose(known.set(choice, json));
  return withNotes(chosen, edit, [...known.set(...read(chosen))]);
}

/**
 * @param {Weapon} weapon
 * @param {string} edit
 * @returns {string[][]}
 */
function notesOf({ aside = "" }, edit) {
  return rowsIn(aside).flatMap(([each, ...note]) => (each === edit ? [note] : []));
}

/**
 * @param {Weapon} weapon
 * @param {string} edit
 * @param {string[][]} notes
 * @returns {Weapon}
 */
function withNotes(weapon, edit, notes) {
  const others = rowsIn(weapon.aside ?? "").filter(([each]) => each !== edit);
  const rows = [...others, ...notes.map((note) => [edit, ...note])];
  return { ...weapon, aside: tableOf(rows.slice(-MAX_ASIDE)) };
}
