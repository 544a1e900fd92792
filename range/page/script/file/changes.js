// What a file has beside its settings: modifiers, events, and changes of its own. The page keeps
// these as they are.

import { jsonAt, keysAt } from "./text.js";

/** @import { Path } from "./text.js" */

const KINDS = ["set", "times", "plus"];

/**
 * @param {string} file
 * @param {"modifiers" | "events"} block
 * @returns {string[]}
 */
export function namesIn(file, block) {
  return keysAt(file, [block]).map(String);
}

/**
 * @param {string} file
 * @param {string[]} names Of settings.
 * @returns {string[]} The modifiers that change any of them.
 */
export function modifiersOf(file, names) {
  const changes = (/** @type {string} */ modifier) =>
    changesTo(file, names, ["modifiers", modifier]).length > 0;
  return namesIn(file, "modifiers").filter(changes);
}

/**
 * @param {string} file
 * @param {string[]} names Of settings.
 * @param {Path} owner A modifier, or else the file itself.
 * @returns {string[]} Each of its changes to them, such as `times spread.x 2`.
 */
export function changesTo(file, names, owner = []) {
  /** A key may lack a time's unit, or have an axis. @type {(key: string | number) => boolean} */
  const isWanted = (key) => {
    const path = String(key).replace(/\.[xy]$/, "");
    return names.some((name) => name === path || name === `${path}_us`);
  };
  return KINDS.flatMap((kind) =>
    keysAt(file, [...owner, kind])
      .filter(isWanted)
      .map((key) => `${kind} ${key} ${jsonAt(file, [...owner, kind, key])}`),
  );
}
